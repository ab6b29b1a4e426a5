// Shows the "Print" button, which would do nothing without JavaScript.
const button = document.querySelector("[data-print]");
button.hidden = false;
button.addEventListener("click", () => window.print());
