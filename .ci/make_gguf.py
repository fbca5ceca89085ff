"""Fetch a small Llama-family chat model from Hugging Face and write it in llama.cpp's format.

    python .ci/make_gguf.py HuggingFaceTB/SmolLM2-135M-Instruct model.gguf

conda-forge's llama.cpp has no converter, and the upstream one needs PyTorch.
"""

import argparse
import json
from pathlib import Path

import gguf
import numpy as np
from huggingface_hub import snapshot_download
from safetensors import deserialize


def describe_network(writer, config):
    settings = {
        "num_hidden_layers": writer.add_block_count,
        "hidden_size": writer.add_embedding_length,
        "intermediate_size": writer.add_feed_forward_length,
        "max_position_embeddings": writer.add_context_length,
        "num_attention_heads": writer.add_head_count,
        "num_key_value_heads": writer.add_head_count_kv,
        "rms_norm_eps": writer.add_layer_norm_rms_eps,
        "rope_theta": writer.add_rope_freq_base,
    }
    for name, add in settings.items():
        add(config[name])


def describe_tokenizer(writer, folder):
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    by_id = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    controls = {token["id"] for token in tokenizer["added_tokens"]}
    ids = range(len(by_id))
    writer.add_token_list([by_id[number] for number in ids])
    writer.add_token_types([gguf.TokenType["CONTROL" if number in controls else "NORMAL"] for number in ids])
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def add_weights(writer, folder, config):
    names = gguf.TensorNameMap(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head_size = config["hidden_size"] // config["num_attention_heads"]
    for name, tensor in deserialize((folder / "model.safetensors").read_bytes()):
        if tensor["dtype"] != "BF16":
            raise SystemExit(f"{name} is {tensor['dtype']}. Only bfloat16 weights are converted.")
        # A bfloat16 is the upper half of a float32.
        weights = (np.frombuffer(tensor["data"], "<u2").astype("<u4") << 16).view("<f4").reshape(tensor["shape"])
        if name.endswith((".q_proj.weight", ".k_proj.weight")):
            # Within each head, Transformers rotates row i with row i + half, and llama.cpp rotates neighbours.
            weights = weights[np.arange(len(weights)).reshape(-1, 2, head_size // 2).transpose(0, 2, 1).ravel()]
        kind = gguf.GGMLQuantizationType.Q8_0 if weights.ndim > 1 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(f"{names[name.removesuffix('.weight')]}.weight", gguf.quantize(weights, kind), raw_dtype=kind)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()

    folder = Path(snapshot_download(arguments.model, allow_patterns=["*.json", "merges.txt", "model.safetensors"]))
    config = json.loads((folder / "config.json").read_bytes())
    # An interrupted run must not leave a file that the next one takes for whole.
    draft = arguments.output.with_suffix(".draft")
    writer = gguf.GGUFWriter(draft, arch="llama")
    describe_network(writer, config)
    describe_tokenizer(writer, folder)
    add_weights(writer, folder, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    draft.replace(arguments.output)


if __name__ == "__main__":
    main()
