"""Getting the encoder: a tiny BERT, from a folder, a Hugging Face cache or a loopback hub."""

import hashlib
import io
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from huggingface_hub import constants
from safetensors.numpy import load, save
from sentencepiece import SentencePieceTrainer

from lexmine.configs.encoders import PINNED, Pin
from lexmine.configs.model import MODEL
from lexmine.core.errors import EncoderError
from lexmine.db.connection import connect
from lexmine.scoring.encoders import files as encoder_files
from lexmine.scoring.encoders.encoder import Encoder

NAME, REVISION, WEIGHTS = "makers/tiny", "ab" * 20, "model.safetensors"


@pytest.fixture(scope="module")
def files():
    SentencePieceTrainer.train(
        sentence_iterator=iter(["good bad fine poor"] * 9),
        model_writer=(pieces := io.BytesIO()),
        vocab_size=16,
        minloglevel=2,
    )
    shapes = {
        f"embeddings.{name}_embeddings.weight": (rows, 32)
        for name, rows in (("word", 40), ("position", 64), ("token_type", 2))
    }
    attention = [f"attention.self.{part}" for part in ("query", "key", "value")]
    for name in (*attention, "attention.output.dense", "intermediate.dense", "output.dense"):
        shapes[f"encoder.layer.0.{name}.weight"] = (32, 32)
        shapes[f"encoder.layer.0.{name}.bias"] = (32,)
    for name in ("embeddings", "encoder.layer.0.attention.output", "encoder.layer.0.output"):
        shapes |= {f"{name}.LayerNorm.{part}": (32,) for part in ("weight", "bias")}
    random = np.random.default_rng(0)
    config = {"num_hidden_layers": 1, "num_attention_heads": 2, "vocab_size": 40}
    return {
        "config.json": json.dumps(config | {"layer_norm_eps": 1e-12}).encode(),
        "sentencepiece.bpe.model": pieces.getvalue(),
        WEIGHTS: save({name: random.random(shape, np.float32) for name, shape in shapes.items()}),
    }


def sha(content):
    return hashlib.sha256(content).hexdigest()


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        content = self.server.files[self.path.rpartition("/")[2]]
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        self.send_response(206 if start else 200)
        self.send_header("ETag", sha(content))
        self.send_header("X-Repo-Commit", REVISION)
        self.send_header("Content-Length", len(content) - start)
        self.end_headers()
        return start, content

    def do_GET(self):
        start, content = self.do_HEAD()
        self.server.asked.append((self.path, start))
        self.wfile.write(content[start : self.server.cut if WEIGHTS in self.path else None])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(files, tmp_path, monkeypatch):
    """Also gives the test caches of its own, under a user name that is not ASCII."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.files, server.asked, server.cut = dict(files), [], None
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}"
    template = address + "/{repo_id}/resolve/{revision}/{filename}"
    monkeypatch.setattr(constants, "ENDPOINT", address)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hf"))
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
    monkeypatch.setattr(encoder_files, "user_cache_path", lambda _: tmp_path / "Zoë 山田")
    monkeypatch.setitem(PINNED, NAME, Pin(REVISION, {n: sha(c) for n, c in files.items()}))
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def encode(hub, tmp_path):
    db = connect(tmp_path / "p.db", create=True)
    yield lambda name=NAME, **kind: Encoder(db, name, keep=False, **kind)(["good", "poor"])
    db.close()


def written(folder, files):
    folder.mkdir(parents=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return folder


def flipped(content):
    return content[:-200] + bytes([content[-200] ^ 64]) + content[-199:]


def test_the_pinned_revision_is_downloaded_once_and_equals_a_folder(hub, encode, files, tmp_path):
    assert np.array_equal(encode(), encode(str(written(tmp_path / "copy", files))))
    assert encode().shape == (2, 32)
    assert [path for path, _ in hub.asked] == [f"/{NAME}/resolve/{REVISION}/{n}" for n in files]


def test_terms_pass_through_the_first_layers_and_texts_through_all(encode, files, tmp_path):
    def with_layers(count):
        tensors = load(files[WEIGHTS])
        for name, value in [*tensors.items()]:
            tensors |= {
                name.replace("layer.0", f"layer.{n}"): value + n
                for n in range(1, count)
                if "layer" in name
            }
        config = json.loads(files["config.json"]) | {"num_hidden_layers": count}
        changed = {"config.json": json.dumps(config).encode(), WEIGHTS: save(tensors)}
        folder = str(written(tmp_path / str(count), files | changed))
        return encode(folder), encode(folder, texts=True)

    fewer, enough, more = (with_layers(MODEL.limits.layers + n) for n in (-1, 0, 1))
    assert np.array_equal(enough[0], more[0]) and not np.array_equal(enough[0], fewer[0])
    assert not np.array_equal(enough[1], more[1])


def test_a_download_that_broke_off_goes_on_in_the_next_run(hub, encode):
    hub.cut = 9000
    with pytest.raises(EncoderError, match="--encoder none"):
        encode()
    hub.cut, hub.asked = None, []
    encode()
    assert hub.asked == [(f"/{NAME}/resolve/{REVISION}/{WEIGHTS}", 9000)]


def test_a_damaged_download_is_refused_and_not_kept(hub, encode, files):
    hub.files[WEIGHTS] = flipped(files[WEIGHTS])
    with pytest.raises(EncoderError, match="damaged"):
        encode()
    hub.files = files
    assert encode().shape == (2, 32)


def test_the_users_own_cache_serves_offline(hub, encode, files, tmp_path, monkeypatch):
    written(tmp_path / "hf/models--makers--tiny/snapshots" / REVISION, files)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert encode().shape == (2, 32) and not hub.asked


def test_a_damaged_file_in_the_users_cache_is_passed_over(hub, encode, files, tmp_path):
    damaged = files | {WEIGHTS: flipped(files[WEIGHTS])}
    written(tmp_path / "hf/models--makers--tiny/snapshots" / REVISION, damaged)
    encode()
    assert [path.rpartition("/")[2] for path, _ in hub.asked] == [WEIGHTS]


def test_a_damaged_conversion_is_made_again(encode, caplog):
    before = encode()
    model = encoder_files.installed(NAME) / "model.bin"
    sound = model.read_bytes()
    model.write_bytes(flipped(sound))
    assert np.array_equal(encode(), before) and model.read_bytes() == sound
    assert "fails its checksum" in caplog.text
