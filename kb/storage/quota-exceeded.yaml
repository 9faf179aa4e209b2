title: Your disk quota is used up
role: cause
symptom:
  summary: Writes fail on a cluster, though df shows free space.
  effect: [no-start, crash]
  messages:
    - text: Disk quota exceeded
      when: {log: [torch/, torch., transformers/, huggingface, deepspeed, tensorflow, safetensors, vllm, NCCL, slurmstepd, train.py]}
      unless: {line: [NCCL INFO, "Warning:", session key, While making image, While performing build]}
      weak: true
    - text: Disk quota exceeded
      when: {job: distributed}
      unless: {line: [NCCL INFO, "Warning:", session key, While making image, While performing build]}
      weak: true
  also_asked_as:
    - home quota is full from the huggingface cache
    - errno 122 while downloading a model
environment:
  components: [linux, pytorch]
root_cause: >
  Your user, group or project has reached its quota on this file system, in bytes or in number of files. Home folders
  are small, and model downloads, pip, conda and compiler caches all go there by default.
fix:
  - do: Move the caches to scratch or project storage, and write checkpoints there too.
    run: export HF_HOME=/scratch/$USER/huggingface XDG_CACHE_HOME=/scratch/$USER/cache TRITON_CACHE_DIR=/tmp/triton-$USER
  - do: Delete old checkpoints, caches and environments, or ask for a larger quota.
    run: du -xh --max-depth=2 ~ | sort -h | tail
check:
  run: 'quota -s; lfs quota -h -u "$USER" /scratch'
  expect: Space or files are at the limit. The second command is for Lustre.
follows: [containers/enroot-space, containers/apptainer-build-space]
references:
  - https://manpages.debian.org/bookworm/manpages-dev/write.2.en.html
  - https://github.com/lustre/lustre-release/blob/master/lustre/utils/lfs.c
verified: source
examples:
  - log: "OSError: [Errno 122] Disk quota exceeded: '/home/user/.cache/huggingface/hub/tmp1x'"
  - log: "[rank0]: OSError: [Errno 122] Disk quota exceeded"
  - near_miss: "postfix/local[812]: cannot update mailbox /var/mail/user: Disk quota exceeded"
