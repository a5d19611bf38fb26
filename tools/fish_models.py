"""Train a model for fish alone, and put it into the package. Run it again to go on.

Each starts from the bundled model of its kind that knows UIIS. The masks are learnt from the data
sets that have them. DATA has these folders. Every class but `fish` is dropped from the first, and
all classes of the others are fish.

    uiis-part         UIIS (Lian and others, 2023), with masks
    fish/tropical     DeepFish (Saleh and others, 2020), with boxes
    fish/seagrass     Luderick and bream (Ditria and others, 2021), with masks
    fish/kelp         A fixed camera, with boxes from Roboflow's data-challenge-3
    fish/fingerlings  A hatchery, with boxes from Roboflow's fish-counter-4dhcq
    tanks             One copy of each image in GitHub's theotherankit/underwater-fish-detection
    ozfish            One copy of each frame of OzFish in GitHub's hzope6/cs231n-fish-detection, as
                      a JPEG of 960×540, without labels. Only aasnet-n-fish needs it
"""

import argparse
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from bundle import bundle

import aqua
from aqua.checkpoint.model_file import ModelFile, find_model
from aqua.config.queries import read_config
from aqua.data.formats.coco import to_coco
from aqua.data.read import read_data
from aqua.data.teaching import complete_labels
from aqua.engine.options import TrainOptions
from aqua.engine.training import train
from aqua.files import write_json, write_text
from aqua.images.files import image_size
from aqua.inference.predictor import Predictor
from aqua.structures.labelled_data import LabelledData, LabelledImage

SCENES = {
    "uiis-part": (600, 60),
    "fish/tropical": (450, 130),
    "fish/seagrass": (260, 20),
    "fish/kelp": (220, 10),
    "fish/fingerlings": (160, 20),
    "tanks": (100, 0),
}
"""At most how many images with fish, and without, the transformer has time to see of each."""
PARTIAL = "fish/seagrass"
"""Only two of its species are labelled, so a teacher adds the others."""
UNLABELLED = "ozfish"
DOUBTFUL, SURE = 0.2, 0.5
"""Between these scores, the teacher's detection is a region to ignore."""
VAL_IMAGES = 40
"""Of each scene. Only the last epoch is validated, so they choose no weights."""


@dataclass(frozen=True)
class Recipe:
    """How a model is trained.

    Attributes:
        score: Takes the place of the run's threshold, which scenes with many fish would set.
        unlabelled: How many frames the teacher labels by itself.
    """

    config: str
    init: str
    teacher: str
    size: int
    epochs: int
    rate: float
    score: float
    unlabelled: int = 0


RECIPES = {
    "aasnet-dino-fish": Recipe(
        "aasnet-dino", "aasnet-dino-uiis", "aasnet-dino-uiis", 512, 4, 0.002, 0.5
    ),
    "aasnet-n-fish": Recipe(
        "aasnet-n", "aasnet-n-uiis", "aasnet-dino-fish", 448, 4, 0.003, 0.3, unlabelled=350
    ),
}


def build(name: str, data: Path, folder: Path, without: list[str]) -> None:
    recipe, run = RECIPES[name], folder / "-without-".join([name, *without])
    labels = run.with_name(f"{run.name}-data")
    if not (labels / "val.json").exists():
        frames = _frames(data / UNLABELLED, recipe.unlabelled)
        scenes = {x: _fish(data / x) for x in SCENES if Path(x).name not in without}
        _write(_training_images(scenes, frames, aqua.load(recipe.teacher)), labels / "train.json")
        splits = (scene.splits["val"] for key, scene in scenes.items() if "fish/" in key)
        _write([x for split in splits for x in _spread(split, VAL_IMAGES)], labels / "val.json")
    write_text(config := run.with_suffix(".py"), _config(recipe, folder))
    train(
        TrainOptions(config, labels, run, recipe.epochs, recipe.size, 8, recipe.init, resume=True)
    )
    if not without:
        model = replace(ModelFile.read(find_model(str(run))), score=recipe.score)
        bundle(model, name, labels, ap50=True)


def _training_images(
    scenes: dict[str, LabelledData], frames: list[LabelledImage], teacher: Predictor
) -> list[LabelledImage]:
    chosen = []
    for name, scene in scenes.items():
        images, (full, empty) = scene.splits["train"], SCENES[name]
        part = _spread([each for each in images if len(each.labels)], full)
        part += _spread([each for each in images if not len(each.labels)], empty)
        chosen += _taught(part, teacher) if name == PARTIAL else part
    return chosen + _taught(frames, teacher)


def _frames(folder: Path, count: int) -> list[LabelledImage]:
    paths = sorted(folder.glob("*.jpg"))
    if len(paths) < count:
        raise aqua.AquaError(f"{folder}: has {len(paths)} JPEG frames, and {count} are needed")
    return list(map(_unlabelled, _spread(paths, count)))


def _taught(images: list[LabelledImage], teacher: Predictor) -> list[LabelledImage]:
    pairs = teacher.stream(images, DOUBTFUL, lambda image: image.path)
    return [complete_labels(image, found[found.labels == 0], SURE) for image, found in pairs]


def _unlabelled(path: Path) -> LabelledImage:
    none = np.zeros(0, np.int64)
    return LabelledImage(path, *image_size(path), np.zeros((0, 4)), none, [], none * 1.0, none > 0)


def _config(recipe: Recipe, folder: Path) -> str:
    config = read_config(recipe.config)
    config.optim_wrapper.optimizer.lr = recipe.rate
    config.train_cfg.val_interval = recipe.epochs
    config.val_cfg.loss_images = 0
    config.default_hooks.schedule.update(warmup_epochs=0.2)
    config.default_hooks.average.update(decay=0.995, time_constant=300)
    pipeline = config.train_dataloader.dataset.pipeline
    if "tokens" in config.default_hooks:  # each pose would cost another pass of the transformer
        config.default_hooks.tokens.folder = str(folder / "features")
        for augment in (pipeline[0], config.default_hooks.close_mosaic.switch_pipeline[0]):
            augment.update(poses=[(1, 1)], flip=0.5)
    else:
        pipeline.insert(1, dict(type="Turbidity"))
    return config.pretty_text


def _spread[Image](images: list[Image], most: int) -> list[Image]:
    count = min(most, len(images))
    return [images[index * len(images) // count] for index in range(count)]


def _fish(path: Path) -> LabelledData:
    data = read_data(path)
    is_fish = np.array([path.name != "uiis-part" or name == "fish" for name in data.classes])
    splits = {name: [_only(x, is_fish[x.labels]) for x in xs] for name, xs in data.splits.items()}
    return replace(data, classes=("fish",), splits=splits)


def _only(image: LabelledImage, kept: np.ndarray) -> LabelledImage:
    return replace(image.select(kept), labels=np.zeros(kept.sum(), np.int64))


def _write(images: list[LabelledImage], file: Path) -> None:
    write_json(file, to_coco(images, ["fish"], file.parent), indent=None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=RECIPES)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--work-dir", type=Path, required=True)
    parser.add_argument(
        "--without",
        nargs="+",
        default=[],
        metavar="SCENE",
        help="to test on: such a model is not bundled. Mind what its teacher has seen",
    )
    args = parser.parse_args()
    try:
        build(args.model, args.data.resolve(), args.work_dir.resolve(), args.without)
    except aqua.AquaError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
