"""Turning a BERT checkpoint into a CTranslate2 model, without PyTorch."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

PIECES = "sentencepiece.bpe.model"
FILES = ("config.json", PIECES, "model.safetensors")
CONVERTED = ("config.json", "model.bin", PIECES, "vocabulary.json")


def convert(files: Mapping[str, Path], target: Path) -> None:
    """`files` gives the path of each of `FILES`."""
    from ctranslate2.specs import common_spec, transformer_spec
    from safetensors import safe_open

    config = json.loads(files["config.json"].read_text("utf-8"))
    encoder = transformer_spec.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
    )
    with safe_open(files["model.safetensors"], "np") as file:
        tensor = file.get_tensor

        def linear(spec: Any, *names: str) -> None:
            spec.weight = np.concatenate([tensor(f"{name}.weight") for name in names])
            spec.bias = np.concatenate([tensor(f"{name}.bias") for name in names])

        def norm(spec: Any, name: str) -> None:
            spec.gamma = tensor(f"{name}.LayerNorm.weight")
            spec.beta = tensor(f"{name}.LayerNorm.bias")

        encoder.scale_embeddings = False
        words = encoder.embeddings[0]
        words.weight, words.weight_scale = _in_bytes(
            file.get_slice("embeddings.word_embeddings.weight")
        )
        # Every token is of type 0, so that type's vector joins each position's.
        encoder.position_encodings.encodings = (
            tensor("embeddings.position_embeddings.weight")
            + tensor("embeddings.token_type_embeddings.weight")[0]
        )
        norm(encoder.layernorm_embedding, "embeddings")
        for number, layer in enumerate(encoder.layer):
            at = f"encoder.layer.{number}"
            heads = (f"{at}.attention.self.{part}" for part in ("query", "key", "value"))
            linear(layer.self_attention.linear[0], *heads)
            linear(layer.self_attention.linear[1], f"{at}.attention.output.dense")
            norm(layer.self_attention.layer_norm, f"{at}.attention.output")
            linear(layer.ffn.linear_0, f"{at}.intermediate.dense")
            linear(layer.ffn.linear_1, f"{at}.output.dense")
            norm(layer.ffn.layer_norm, f"{at}.output")

    model = transformer_spec.TransformerEncoderModelSpec(encoder)
    model.register_vocabulary([str(number) for number in range(config["vocab_size"])])
    model.config.layer_norm_epsilon = config["layer_norm_eps"]
    model.config.unk_token = "3"
    model.validate()
    model.optimize(quantization="int8")
    target.mkdir()
    model.save(str(target))
    shutil.copyfile(files[PIECES], target / PIECES)


def first_layers(folder: Path, layers: int) -> dict[str, bytes]:
    """The files of a converted model that ends after so many layers.

    CTranslate2 stops at the first layer that it does not find, so that one is renamed.
    """
    files = {name: (folder / name).read_bytes() for name in CONVERTED}
    used, spare = (f"encoder/{word}_{layers}/".encode() for word in ("layer", "spare"))
    return files | {"model.bin": files["model.bin"].replace(used, spare)}


def _in_bytes(table: Any) -> tuple[Any, Any]:
    """Quantise the word table a slice at a time: whole, it would take over a gigabyte."""
    rows, scales = [], []
    size = table.get_shape()[0]
    for start in range(0, size, 10_000):
        part = table[start : min(start + 10_000, size)]
        scales.append(127 / np.abs(part).max(axis=1).clip(min=1e-6))
        rows.append(np.rint(part * scales[-1][:, None]).astype(np.int8))
    return np.concatenate(rows), np.concatenate(scales)
