# Start a real llama-server with a tiny model, for tests/models/test_llama.py.
#
# Source it from the repository's root, with the project installed in .venv and micromamba on the PATH.
# It exports JURAT_TEST_LLAMA_URL and sets LLAMA_PID. The caller stops the server: kill "$LLAMA_PID".

llama_install() {
    [ -x .tools/llama/bin/llama-server ] && return
    micromamba create --yes --quiet --prefix "$PWD/.tools/llama" --channel conda-forge 'llama.cpp=*=cpu*'
}

llama_fetch_model() {
    [ -f .tools/smollm.gguf ] && return
    # The converter's packages stay out of the environment under test.
    .venv/bin/python -m venv .tools/converter &&
        .tools/converter/bin/pip install --quiet --disable-pip-version-check gguf huggingface_hub safetensors &&
        .tools/converter/bin/python .ci/make_gguf.py HuggingFaceTB/SmolLM2-135M-Instruct .tools/smollm.gguf
}

llama_start() {
    local port
    port=$(.venv/bin/python -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])') || return
    # One thread: more of them spin against each other when the tests take the other cores.
    .tools/llama/bin/llama-server --model .tools/smollm.gguf --alias smollm --host 127.0.0.1 --port "$port" \
        --ctx-size 4096 --parallel 1 --threads 1 --seed 1 >.tools/llama.log 2>&1 &
    LLAMA_PID=$!

    for _ in $(seq 120); do
        if .venv/bin/python -c 'import http.client, sys
server = http.client.HTTPConnection("127.0.0.1", int(sys.argv[1]), timeout=5)
server.request("GET", "/health")
sys.exit(server.getresponse().status != 200)' "$port" 2>/dev/null; then
            export JURAT_TEST_LLAMA_URL="http://127.0.0.1:$port/v1"
            return
        fi
        kill -0 "$LLAMA_PID" 2>/dev/null || break
        sleep 0.5
    done
    echo "llama-server did not start. The end of .tools/llama.log:" >&2
    tail -n 20 .tools/llama.log >&2
    kill "$LLAMA_PID" 2>/dev/null
    return 1
}

mkdir -p .tools && llama_install && llama_fetch_model && llama_start
