title: The cluster's job queue is full
role: cause
symptom:
  summary: sbatch sleeps and retries, or gives up.
  effect: [no-start]
  messages:
    - text: Slurm temporarily unable to accept job
      unless: {log: Submitted batch job}
      weak: true
    - text: Slurm job queue full
      unless: {log: Submitted batch job}
      weak: true
    - MaxJobCount limit reached
  also_asked_as:
    - sbatch sleeping and retrying
    - too many jobs in slurm
environment:
  components: [slurm]
root_cause: >
  The controller takes no more jobs for now, usually because it holds MaxJobCount of them. Each task of an array counts.
fix:
  - do: Submit later or in smaller arrays, or have the administrator raise MaxJobCount.
check:
  run: scontrol show config | grep MaxJobCount; squeue -rh | wc -l
  expect: The numbers are close.
references:
  - https://github.com/SchedMD/slurm/blob/master/src/sbatch/sbatch.c
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
verified: source
examples:
  - log: "sbatch: error: Slurm temporarily unable to accept job, sleeping and retrying"
  - log: "sbatch: error: Slurm job queue full, sleeping and retrying"
  - log: "sbatch: error: Batch job submission failed: MaxJobCount limit reached"
