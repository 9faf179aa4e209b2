title: A vLLM engine got no answer from the front end
role: consequence
symptom:
  summary: An engine gives up after five minutes at the start.
  effect: [no-start, hang]
  messages:
    - Did not receive response from front-end process
  also_asked_as:
    - vllm data parallel handshake times out
    - vllm headless node waits for the front end
environment:
  components:
    - vllm
root_cause: The engine greeted the API server process and got no reply. That process died, is still starting, or cannot
  be reached from this node.
fix:
  - do: Read the first node's log for an earlier error.
  - do: Give every node the same --data-parallel-address and --data-parallel-rpc-port, and check that this port is reachable.
references:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/v1/engine/core.py
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/engine/arg_utils.py
verified: source
examples:
  - log: 'RuntimeError: Did not receive response from front-end process within 5 minutes'
