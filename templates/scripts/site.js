// "Copy reference" buttons: <button data-copy="what to copy">. They show only with JavaScript.
document.documentElement.classList.add("js");

const status = document.createElement("p");
status.className = "unseen";
status.setAttribute("role", "status");
document.querySelector("main").append(status);

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  try {
    await navigator.clipboard.writeText(button.dataset.copy);
  } catch {
    prompt("Copy this:", button.dataset.copy); // plain http has no clipboard
    return;
  }
  button.dataset.label ??= button.textContent;
  button.textContent = status.textContent = "Copied";
  setTimeout(() => {
    button.textContent = button.dataset.label;
    status.textContent = "";
  }, 1500);
});
