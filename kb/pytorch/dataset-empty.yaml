title: The data set is empty
role: cause
symptom:
  summary: Building a shuffled DataLoader fails with num_samples=0.
  effect: [no-start]
  messages:
    - should be a positive integer value, but got num_samples=0
  also_asked_as:
    - dataloader finds no samples
    - num_samples is 0
environment:
  components:
    - pytorch
root_cause: >
  The data set has length 0. Its path or file pattern matched nothing on this node, or a filter or split removed every
  sample.
fix:
  - do: Correct the data path, and make sure that it is mounted on every node and in the container.
check:
  run: print(len(dataset))
  expect: '0.'
does_not_help:
  - shuffle=False. The error goes, and there is still no data.
references:
  - https://github.com/pytorch/pytorch/blob/v2.13.0/torch/utils/data/sampler.py
verified: reproduced
examples:
  - log: |
      ValueError: num_samples should be a positive integer value, but got num_samples=0
