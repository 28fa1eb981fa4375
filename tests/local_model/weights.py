"""SmolLM2's published weights to the GGUF file that llama.cpp reads, without torch."""

import json

import gguf
import numpy as np
from huggingface_hub import hf_hub_download
from safetensors import deserialize

REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"
MATRICES = gguf.GGMLQuantizationType.Q8_0


def convert(target):
    config, tokenizer, chat = (
        json.loads(_downloaded(f"{name}.json")) for name in ("config", "tokenizer", "tokenizer_config")
    )
    draft = target.with_suffix(".part")
    writer = gguf.GGUFWriter(draft, "llama")
    _describe_network(writer, config)
    _describe_tokenizer(writer, tokenizer, config, chat["chat_template"])
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, stored in sorted(deserialize(_downloaded("model.safetensors"))):
        values, kind = _floats(stored), name.split(".")[-2]
        if kind in heads:
            values = _interleaved(values, heads[kind])
        form = MATRICES if values.ndim == 2 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(names.get_name(name, (".weight",)), gguf.quantize(values, form), raw_dtype=form)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    draft.replace(target)


def _downloaded(name):
    with open(hf_hub_download(REPOSITORY, name), "rb") as stream:
        return stream.read()


def _floats(stored):
    """NumPy has no bfloat16, which is the upper half of a float32."""
    assert stored["dtype"] == "BF16", stored["dtype"]
    return (np.frombuffer(stored["data"], "<u2").astype(np.uint32) << 16).view(np.float32).reshape(stored["shape"])


def _interleaved(values, heads):
    """The published rotary embedding pairs the two halves of a head. llama.cpp pairs neighbours."""
    return values.reshape(heads, 2, -1, values.shape[1]).swapaxes(1, 2).reshape(values.shape)


def _describe_network(writer, config):
    writer.add_name(REPOSITORY)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def _describe_tokenizer(writer, tokenizer, config, template):
    tokens = sorted(tokenizer["model"]["vocab"], key=tokenizer["model"]["vocab"].get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(template)
