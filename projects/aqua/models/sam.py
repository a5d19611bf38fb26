"""SAM 2.1, which outlines the object in a box or under a click."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
import torch
from torch import Tensor

from aqua.devices import choose_device, has_bfloat16
from aqua.models.hub import download
from aqua.structures.masks import Masks
from aqua.structures.placement import Placement

REPOSITORY = "facebook/sam2.1-hiera-tiny"
REVISION = "de431c4043854a71d8101e17995dfe596bf101a5"
SIDE = 1024
MEAN, STD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
PROMPTS_AT_ONCE = 16
MARGIN = 0.05
"""The share of a drawn box's sides by which its mask may reach past it."""
LEANING = 0.5
"""What a box adds to SAM's logits. People outline a little more than SAM does."""


@dataclass(frozen=True)
class Embedding:
    """What the encoder makes of an image of ``shape`` (H, W). It serves any number of prompts."""

    features: list[Tensor]
    shape: tuple[int, int]


class Sam:
    """The first use downloads 156 MB. Prompts are in the image's pixels, and so are the masks."""

    def __init__(self, device: str | None = None) -> None:
        from transformers import Sam2Model, logging

        logging.set_verbosity_error()  # the file also has the weights for video
        logging.disable_progress_bar()
        way_out = "Connect once, or copy Hugging Face's cache from a machine that has run it."
        download(REPOSITORY, way_out, REVISION, "config.json")
        folder = download(REPOSITORY, way_out, REVISION).parent
        self.device = choose_device(device)
        self.model: Any = Sam2Model.from_pretrained(folder, dtype=torch.float32)
        self.model.to(self.device).eval()

    @torch.inference_mode()
    def embed(self, image: np.ndarray) -> Embedding:
        """Encode an (H, W, 3) uint8 BGR image. This is the slow step."""
        method = cv2.INTER_AREA if min(image.shape[:2]) > SIDE else cv2.INTER_LINEAR
        square = torch.from_numpy(cv2.resize(image, (SIDE, SIDE), interpolation=method))
        rgb = square.to(self.device).flip(2) / 255
        pixels = (rgb - rgb.new_tensor(MEAN)) / rgb.new_tensor(STD)
        with torch.autocast(self.device.type, torch.bfloat16, has_bfloat16(self.device)):
            features = self.model.get_image_embeddings(pixels.permute(2, 0, 1)[None])
        return Embedding([each.float() for each in features], image.shape[:2])

    def segment(self, image: np.ndarray, boxes: np.ndarray) -> Masks:
        """Outline the object in each of a BGR image's (N, 4) labelled boxes, and within it."""
        return self.masks_in(self.embed(image), boxes, margin=0)

    def masks_in(self, embedding: Embedding, boxes: np.ndarray, margin: float = MARGIN) -> Masks:
        """Outline the object in each of (N, 4) boxes, which are x1 y1 x2 y2."""
        prompts = torch.from_numpy(_placement(embedding, SIDE).apply(boxes)).float()
        fields = [
            field + LEANING
            for part in prompts.split(PROMPTS_AT_ONCE)
            for field in self._decode(embedding, input_boxes=part[None])
        ]
        margins = margin * (boxes[:, 2:] - boxes[:, :2])
        return _masks(embedding, fields, boxes + np.hstack([-margins, margins]))

    def mask_at(self, embedding: Embedding, x: float, y: float) -> Masks:
        """Outline the object under a click, as one mask in its tightest window."""
        point = torch.from_numpy(_placement(embedding, SIDE).apply(np.array([[x, y]]))).float()
        prompt = dict(input_points=point[None, None], input_labels=torch.ones(1, 1, 1).int())
        whole = np.array([[0, 0, *embedding.shape[::-1]]])
        masks = _masks(embedding, self._decode(embedding, **prompt), whole)
        return Masks.from_bitmaps(masks, embedding.shape)

    @torch.inference_mode()
    def _decode(self, embedding: Embedding, **prompt: Tensor) -> list[np.ndarray]:
        """Return each prompt's (h, w) logits. Of several guesses, it takes SAM's favourite."""
        prompt = {name: each.to(self.device) for name, each in prompt.items()}
        is_ambiguous = "input_points" in prompt
        output = self.model(
            image_embeddings=embedding.features, multimask_output=is_ambiguous, **prompt
        )
        best = output.iou_scores[0].argmax(dim=1)
        return list(output.pred_masks[0, torch.arange(len(best)), best].float().cpu().numpy())


def _placement(embedding: Embedding, side: int) -> Placement:
    height, width = embedding.shape
    return Placement(embedding.shape, (side / width, side / height))


def _masks(embedding: Embedding, fields: Sequence[np.ndarray], windows: np.ndarray) -> Masks:
    windows = windows.clip(0, embedding.shape[::-1] * 2)
    singles = [
        Masks.from_field(field, window, _placement(embedding, len(field)))
        for field, window in zip(fields, windows, strict=True)
    ]
    return Masks.unions(singles, embedding.shape)
