title: FSDP's device_id is not where the model is
role: cause
symptom:
  summary: FSDP names two different GPUs as it wraps the model.
  effect: [no-start]
  messages:
    - Inconsistent compute device and `device_id` on rank
  also_asked_as:
    - fsdp puts every rank's model on cuda:0
    - fsdp with device_map
environment:
  components: [pytorch, fsdp]
root_cause: >
  This rank's model is already on one GPU, and device_id names another. Usually every rank loaded it onto cuda:0,
  through .cuda() before set_device or through a device_map.
fix:
  - do: Choose the rank's GPU before you load anything.
    run: 'torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))'
  - do: Load the model on the CPU, without device_map, and let FSDP move it.
    run: FullyShardedDataParallel(model, device_id=torch.cuda.current_device())
check:
  run: 'print(next(model.parameters()).device, os.environ["LOCAL_RANK"])'
  expect: The numbers differ.
references:
  - https://github.com/pytorch/pytorch/blob/v2.13.0/torch/distributed/fsdp/_init_utils.py
verified: source
examples:
  - log: |
      [rank1]: ValueError: Inconsistent compute device and `device_id` on rank 1: cuda:0 vs cuda:1
