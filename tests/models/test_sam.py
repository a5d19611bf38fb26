"""SAM 2.1 with its own weights, against the masks that people drew for UIIS."""

import numpy as np
from pycocotools import mask as coco_mask

from aqua.data.read import read_data
from aqua.images.files import read_image
from aqua.models.sam import Sam
from aqua.structures.segmentation import to_rle


def test_a_labelled_box_gets_its_objects_mask_and_nothing_outside(real_data):
    images = read_data(real_data / "uiis-part").splits["train"]
    image = next(each for each in images if len(each.labels) > 2)
    halved = np.hstack([image.boxes[0, :2], image.boxes[0].reshape(2, 2).mean(axis=0)])
    masks = Sam("cpu").segment(read_image(image.path), np.vstack([image.boxes, halved]))
    *whole, part = map(masks.rle, range(len(masks)))

    truth = [to_rle(each, image.height, image.width) for each in image.segmentations]
    assert coco_mask.iou(whole, truth, [0] * len(truth)).diagonal().mean() > 0.8
    corner, sides = coco_mask.toBbox(part).reshape(2, 2)
    assert sides.all() and (corner + sides <= np.ceil(halved[2:])).all()
