"""Works on all decoded pictures of a folder, on one thread: pictures_peer.py cube|locales FOLDER

Prints the best seconds of five rounds, and then the number of pictures.
"""

import sys
import timeit
from pathlib import Path

import cv2
from skimage.measure import label


def main(work: str, folder: str) -> None:
    cv2.setNumThreads(1)
    pictures = [cv2.imread(str(file)) for file in Path(folder).rglob("*.jpg")]
    # Only the labelling is timed, so the pictures are reduced to 64 colours first.
    reduced = [(picture // 64) @ [16, 4, 1] for picture in pictures]

    def run() -> None:
        for picture, colours in zip(pictures, reduced):
            if work == "cube":
                cv2.calcHist([picture], [2, 1, 0], None, [8] * 3, [0, 256] * 3)
            else:
                label(colours, background=-1)

    print(min(timeit.repeat(run, number=1, repeat=5)), len(pictures))


if __name__ == "__main__":
    main(*sys.argv[1:])
