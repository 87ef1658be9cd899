"""Teaching the sentence embedding itself, by low-rank adaptation: a thin learned detour beside each of its layers.

The result is the downloaded network's graph with the detours and a last layer of answers added. Its own weights are
not copied: the graph points into the downloaded file for them.
"""

import json

import onnx
import torch
from onnx import helper, numpy_helper
from torch.nn import functional

from benchmarks.teaching.lessons import drill
from solo_engine.dunemaster import embedding
from solo_engine.dunemaster.offline.sorting import CHOICE

RANK, CHOICE_RANK = 16, 96
WIDTH, HEADS, LAYERS = 384, 12, 6
LEAST_SHARED = 1024
"""The size in bytes from which a weight is read from the downloaded file."""


def dense_layers(graph):
    """By name, each layer's input, its quantised weight, and the node that ends it by adding the bias."""
    made_by = {name: node for node in graph.node for name in node.output}
    for node in (each for each in graph.node if each.op_type == "Add"):
        bias, product = sorted(node.input, key=lambda name: not name.endswith(".bias"))
        if bias.endswith(".bias") and "LayerNorm" not in bias:
            while made_by[product].op_type != "MatMulInteger":
                product = made_by[product].input[0]
            quantised, weight = made_by[product].input[:2]
            yield bias.removesuffix(".bias"), made_by[quantised].input[0], weight.removesuffix("_quantized"), node


class Detour(torch.nn.Module):
    def __init__(self, weight, bias):
        super().__init__()
        self.weight, self.bias = weight.T.contiguous().bfloat16(), bias.bfloat16()
        self.down = torch.nn.Linear(len(weight), RANK, bias=False)
        self.up = torch.nn.Linear(RANK, len(bias), bias=False)
        torch.nn.init.zeros_(self.up.weight)

    def forward(self, states):
        return functional.linear(states, self.weight, self.bias) + self.up(self.down(states))


class Reader(torch.nn.Module):
    """The downloaded network, a six-layer BERT, written out again so that it can learn."""

    def __init__(self, graph, tokenizer, sorts, labels):
        super().__init__()
        self.tokenizer = tokenizer
        self.own = {each.name: torch.tensor(numpy_helper.to_array(each)) for each in graph.initializer}
        self.dense = {
            name: Detour(self.restored(weight), self.own[f"{name}.bias"]) for name, _, weight, _ in dense_layers(graph)
        }
        self.detours = torch.nn.ModuleList(self.dense.values())
        self.words, self.places, kinds = (
            self.restored(f"embeddings.{each}_embeddings.weight") for each in ("word", "position", "token_type")
        )
        self.places += kinds[0]
        with torch.no_grad():
            self.labels = 8 * functional.normalize(self.meanings([each.removeprefix(CHOICE) for each in labels]))
        self.sort, self.line, self.label = (torch.nn.Linear(WIDTH, n) for n in (len(sorts), CHOICE_RANK, CHOICE_RANK))
        self.particular = torch.nn.Parameter(torch.zeros(len(labels), CHOICE_RANK))

    def restored(self, name):
        return (self.own[f"{name}_quantized"].float() - self.own[f"{name}_zero_point"]) * self.own[f"{name}_scale"]

    def levelled(self, name, states):
        scale, shift = (self.own[f"{name}.LayerNorm.{each}"] for each in ("weight", "bias"))
        return functional.layer_norm(functional.dropout(states, 0.05).float(), (WIDTH,), scale, shift, 1e-12)

    def layer(self, name, states, present):
        asked = (self.dense[f"{name}.attention.self.{each}"](states) for each in ("query", "key", "value"))
        heads = (each.unflatten(2, (HEADS, -1)).transpose(1, 2) for each in asked)
        heeded = functional.scaled_dot_product_attention(*heads, present[:, None, None]).transpose(1, 2).flatten(2)
        states = self.levelled(
            f"{name}.attention.output", states + self.dense[f"{name}.attention.output.dense"](heeded)
        )
        wide = functional.gelu(self.dense[f"{name}.intermediate.dense"](states))
        return self.levelled(f"{name}.output", states + self.dense[f"{name}.output.dense"](wide))

    def choices(self):
        return (self.label(self.labels) / 4 + self.particular).T

    def meanings(self, texts):
        rows = torch.nn.utils.rnn.pad_sequence([torch.tensor(self.tokenizer.encode(text).ids) for text in texts], True)
        states, present = self.levelled("embeddings", self.words[rows] + self.places[: rows.shape[1]]), rows > 0
        with torch.autocast("cpu", torch.bfloat16):
            for number in range(LAYERS):
                states = self.layer(f"encoder.layer.{number}", states, present)
        return (states * present[..., None]).sum(1) / present.sum(1, keepdim=True)

    def forward(self, texts):
        mean = functional.dropout(self.meanings(texts), 0.1)
        return torch.cat([self.sort(mean), self.line(mean) @ self.choices()], 1)


class Grafting:
    """New nodes for a graph. A learned weight is stored at half precision."""

    def __init__(self, graph):
        self.graph, self.nodes = graph, []

    def node(self, kind, *inputs, name="", **settings):
        name = name or f"added{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [name], **settings))
        return name

    def weight(self, values):
        stored = numpy_helper.from_array(values.detach().half().numpy(), f"learned{len(self.nodes)}")
        self.graph.initializer.append(stored)
        return self.node("Cast", stored.name, to=onnx.TensorProto.FLOAT)

    def linear(self, source, layer):
        product = self.node("MatMul", source, self.weight(layer.weight.T))
        return product if layer.bias is None else self.node("Add", product, self.weight(layer.bias))


def graft(graph, reader):
    """With the new input `taught` at 0, every detour adds nothing, and the network is the plain embedding."""
    new, ends = Grafting(graph), {node.output[0]: (name, source) for name, source, _, node in dense_layers(graph)}
    for node in graph.node:
        new.nodes.append(node)
        if (output := node.output[0]) in ends:
            name, source = ends[output]
            node.output[0] = f"{output}_plain"
            thin = new.node("Mul", new.linear(source, reader.dense[name].down), "taught")
            new.node("Add", node.output[0], new.linear(thin, reader.dense[name].up), name=output)
    mean = new.node("ReduceMean", graph.output[0].name, axes=[0, 1], keepdims=0, name="mean")
    choices = new.node("MatMul", new.linear(mean, reader.line), new.weight(reader.choices()))
    new.node("Concat", new.linear(mean, reader.sort), choices, axis=0, name="scores")
    inputs = [*graph.input, helper.make_tensor_value_info("taught", onnx.TensorProto.FLOAT, [])]
    outputs = [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [None]) for name in ("mean", "scores")]
    return helper.make_graph(new.nodes, "reader", inputs, outputs, graph.initializer)


def point_into(graph, downloaded):
    for weight in graph.initializer:
        if len(weight.raw_data) >= LEAST_SHARED and (at := downloaded.find(weight.raw_data)) >= 0:
            onnx.external_data_helper.set_external_data(weight, embedding.MODEL, at, len(weight.raw_data))
            weight.ClearField("raw_data")


def teach(sorts, labels, lessons, folder):
    downloaded = (folder / embedding.MODEL).read_bytes()
    network = onnx.load_from_string(downloaded)
    torch.manual_seed(0)
    reader = Reader(network.graph, embedding.tokenizer_in(folder), sorts, labels)
    drill(reader, lessons, len(sorts), rounds=5, size=64, pace=3e-3, decay=0.01)
    point_into(graph := graft(network.graph, reader), downloaded)
    taught = helper.make_model(graph, opset_imports=network.opset_import, ir_version=network.ir_version)
    helper.set_model_props(taught, {"answers": json.dumps([*sorts, *labels])})
    embedding.TAUGHT.write_bytes(taught.SerializeToString())
