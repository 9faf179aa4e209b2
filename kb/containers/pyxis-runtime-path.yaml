title: Pyxis cannot create its runtime folder
role: cause
symptom:
  summary: Tasks fail to launch, and slurmd's log shows that pyxis could not mkdir.
  effect: [no-start]
  messages:
    - "pyxis: couldn't mkdir"
    - "pyxis: slurmd: couldn't mkdir"
  also_asked_as:
    - /run/pyxis does not exist
    - plugin initialization failed after installing pyxis
environment:
  components: [pyxis, slurm]
root_cause: >
  Pyxis creates its runtime_path, /run/pyxis by default, when slurmd starts, and it is missing. slurmd was not restarted
  after Pyxis was installed, or the folder was removed, or its parent does not exist.
fix:
  - do: Create the parent of any custom runtime_path in plugstack.conf, and restart slurmd on the compute nodes.
    run: sudo systemctl restart slurmd
check:
  run: srun ls -ld /run/pyxis
  expect: It is missing, or the launch fails again.
references:
  - https://github.com/NVIDIA/pyxis/blob/main/pyxis_slurmd.c
  - https://github.com/NVIDIA/pyxis/issues/4
verified: source
examples:
  - log: "error: pyxis: couldn't mkdir /run/pyxis/1000: No such file or directory"
  - log: "error: pyxis: slurmd: couldn't mkdir /scratch/run/pyxis: No such file or directory"
