title: ZeRO-3 got trainable parameters of several dtypes
role: cause
symptom:
  summary: deepspeed.initialize stops in defragment with a bare AssertionError.
  effect: [no-start]
  messages:
    - assert len(set(t.dtype for t in tensors)) == 1
  also_asked_as:
    - zero 3 AssertionError in defragment
    - deepspeed stage 3 with fp32 adapters on a bf16 model
environment:
  components:
    - deepspeed
root_cause: The trainable parameters do not all have one dtype, as when float32 adapters or a new head sit in a bf16 model.
  ZeRO-3 packs them into one flat buffer, which has a single dtype.
fix:
  - do: Cast the whole model, after adding adapters and before DeepSpeed starts, to the precision in the DeepSpeed config.
    run: model.to(torch.bfloat16)
  - do: Load every part of the model in that dtype, and remove code that casts some layers to float32.
check:
  run: print({p.dtype for p in model.parameters() if p.requires_grad})
  expect: More than one dtype.
references:
  - https://github.com/deepspeedai/DeepSpeed/blob/master/deepspeed/runtime/zero/utils.py
  - https://github.com/deepspeedai/DeepSpeed/blob/master/deepspeed/runtime/zero/stage3.py
verified: source
examples:
  - log: "  File \"/opt/venv/lib/python3.10/site-packages/deepspeed/runtime/zero/stage3.py\", line 529, in defragment\n\
      \    assert len(set(t.dtype for t in tensors)) == 1\nAssertionError"
