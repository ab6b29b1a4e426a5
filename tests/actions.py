"""Enough of GitHub Actions to run a workflow's commands against local repositories."""

import os
import re
import subprocess
import sys
from itertools import count

import yaml

from published import bare, fetched, git

# Stand-ins, so that no run leaves this computer. `ssh` serves the folders beside it.
PROGRAMS = {
    "heardhere": f'exec "{sys.executable}" -m heardhere "$@"',
    "python": 'echo "$@" > "$HOST/pip.log"',
    "ssh": """
        [ "$1" = -G ] && exit
        ssh-keygen -y -f "$2" | grep -qFf "$HOST/deploy-key" || exit 255
        cd "$HOST" && eval "${@: -1}"
    """,
}


class GitHub:
    """Runs a workflow's commands, each job in a new clone, as Actions would."""

    def __init__(self, folder, project, workflow):
        self.folder, self.project, self.runs = folder, project, count()
        self.jobs = yaml.safe_load((project / ".github/workflows" / workflow).read_text())
        self.values = {"github.event.repository.private": "true"}
        self.repository, self.site = bare(folder / "private.git"), bare(folder / "elm/site.git")
        git(project, "init", "--initial-branch=main")
        git(project, "remote", "add", "origin", self.repository)
        for name, script in PROGRAMS.items():
            (folder / name).write_text(f"#!/usr/bin/env bash\n{script}\n")
            (folder / name).chmod(0o755)

    def push(self):
        git(self.project, "add", ".")
        git(self.project, "commit", "-m", "Upload")
        if git(self.repository, "branch"):
            git(self.project, "pull", "--rebase", "origin", "main")
        git(self.project, "push", "origin", "main")
        return self.run()

    def run(self, **inputs):
        """Whether it passed. Leaves the `summary`, the `log` and the last job's `workspace`."""
        self.temp = self.folder / f"run-{next(self.runs)}"
        self.temp.mkdir()
        (self.temp / "summary").touch()
        values = self.values | {f"inputs.{name}": value for name, value in inputs.items()}
        self.log, passed = "", True
        for name, job in self.jobs["jobs"].items():
            if "inputs." not in job.get("if", "") or inputs.keys() & {"withdraw", "draft"}:
                passed &= self._job(self.temp / name, job["steps"], values)
        self.summary = (self.temp / "summary").read_text(encoding="utf-8")
        return passed

    def _job(self, workspace, steps, values):
        passed, installed = True, False
        for step in steps:
            condition = step.get("if", "")
            due = installed if "steps.install" in condition else passed
            if not due or (condition.startswith("inputs.") and condition not in values):
                continue
            if step.get("uses", "").startswith("actions/checkout@"):
                self.workspace = fetched(self.repository, workspace, "main")
            elif "run" in step:
                assert "${{" not in step["run"]  # or what people type would become shell
                passed &= self._step(step, workspace if workspace.exists() else self.temp, values)
                installed |= passed and step.get("id") == "install"
        return passed

    def _step(self, step, folder, values):
        given = {
            name: re.sub(r"\$\{\{ (.*?) \}\}", lambda found: values.get(found[1], ""), value)
            for name, value in (self.jobs.get("env", {}) | step.get("env", {})).items()
        }
        runner = {
            "PATH": f"{self.folder}{os.pathsep}{os.environ['PATH']}",
            "HOST": str(self.folder),
            "RUNNER_TEMP": str(self.temp),
            "GITHUB_STEP_SUMMARY": str(self.temp / "summary"),
        }
        command = ["bash", "-eo", "pipefail", "-c", step["run"]]
        env = os.environ | runner | given
        done = subprocess.run(command, cwd=folder, env=env, capture_output=True, encoding="utf-8")
        self.log += done.stdout + done.stderr
        assert "Traceback" not in self.log, self.log
        return done.returncode == 0
