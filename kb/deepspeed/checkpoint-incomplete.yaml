title: A ZeRO checkpoint folder lacks files or has extra ones
role: cause
symptom:
  summary: zero_to_fp32.py cannot merge a checkpoint.
  effect: [other]
  messages:
    - of '*_optim_states.pt' under '{folder}' but found
    - Unable to find 'latest' file at
  also_asked_as:
    - zero_to_fp32 finds too few optim_states files
    - merge a multi-node ZeRO checkpoint
environment:
  components:
    - deepspeed
root_cause: The folder is not one whole ZeRO checkpoint. Every rank writes its own optimizer file, so without shared storage
  each node holds only a part. Extra files are left from an older run, and the file named latest lies one level above
  the step folder.
fix:
  - do: Copy every node's files into one step folder, remove those of older runs, and give zero_to_fp32.py the folder
      above it.
  - do: Call save_checkpoint on every rank, into a fresh folder on shared storage.
check:
  run: cat CHECKPOINT/latest; ls CHECKPOINT/*/*_optim_states.pt | wc -l
  expect: latest is missing, or the count is not the number of ranks.
references:
  - https://github.com/deepspeedai/DeepSpeed/blob/master/deepspeed/utils/zero_to_fp32.py
verified: source
examples:
  - log: 'ValueError: Expected 16 of ''*_optim_states.pt'' under ''./global_step500'' but found 8 files.'
  - log: 'ValueError: Unable to find ''latest'' file at ./latest'
