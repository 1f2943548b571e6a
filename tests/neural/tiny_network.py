"""A speaker network with random weights, in each family's shape, and ways to spoil it."""

import numpy as np
from onnx import helper, numpy_helper, parser

# Each spoiler turns `good`, the embedding, into `embs`; `frames` is the input's length.
SOUND = "embs = Identity(good)"


def fails_if(comparison, frames):
    return f"""limit = Constant<value = int64 {{{frames}}}>()
        bad = {comparison}(frames, limit)
        nan = Div(zero, zero)
        embs = Where(bad, nan, good)"""


def tiny(preset="wespeaker", ending=SOUND, *, bands=80, channels=64, **metadata):
    """A convolution, then each channel's mean over time, then a projection to 32 values."""
    nemo = preset == "nemo"
    inputs = f"float[1,{bands},T] x, int64[1] length" if nemo else f"float[1,T,{bands}] x"
    # NeMo's first output is its training speakers' logits, and it pools over the stated length.
    outputs = "float[A,B] logits, float[C,D] embs" if nemo else "float[C,D] embs"
    model = parser.parse_model(f"""<ir_version: 7, opset_import: ["" : 13]>
        tiny ({inputs}) => ({outputs}) {{
            zero = Constant<value = float {{0}}>()
            time = Constant<value = int64[1] {{2}}>()
            bands = Transpose<perm = {[0, 1, 2] if nemo else [0, 2, 1]}>(x)
            shape = Shape(bands)
            frames = Gather(shape, time)
            filtered = Conv(bands, filters)
            hidden = Relu(filtered)
            sums = ReduceSum<keepdims = 0>(hidden, time)
            count = Cast<to = 1>({"length" if nemo else "frames"})
            logits = Div(sums, count)
            logs = Log(logits)
            projected = MatMul(logs, projection)
            good = Add(projected, zero)
            {ending}
        }}""")
    random = np.random.default_rng(1)
    # Narrow filters, and a projection that drops what all channels share, so that the embedding
    # follows the front end closely.
    shape = channels, bands, 3
    filters = random.normal(size=shape) * (random.random(shape) < 0.03) + 1e-3
    filters /= np.linalg.norm(filters, axis=(1, 2), keepdims=True)
    projection = random.normal(size=(channels, 32))
    for name, values in (("filters", filters), ("projection", projection - projection.mean(0))):
        model.graph.initializer.append(numpy_helper.from_array(values.astype(np.float32), name))
    helper.set_model_props(model, {"framework": preset, **metadata})
    return model.SerializeToString()
