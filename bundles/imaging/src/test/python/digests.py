"""Prints the rows of digests.csv: what pydicom, nibabel, GDAL and Pillow read from the files under a folder.

A row has the path, the number of images, their width, height and bands, and a digest of all values as big-endian
doubles, image by image and band by band, with NaN for no data.
"""

import hashlib
import sys
from pathlib import Path

import nibabel
import numpy as np
import pydicom
from osgeo import gdal
from PIL import Image, ImageOps
from pydicom.pixel_data_handlers.util import apply_modality_lut, convert_color_space

# An image is an array of bands, rows and columns.
Images = list[np.ndarray]


def upright(volume: np.ndarray, affine: np.ndarray) -> Images:
    """Axial slices from the feet up, with rows toward the patient's left and columns toward the back."""
    turn = nibabel.orientations.ornt_transform(
        nibabel.io_orientation(affine), nibabel.orientations.axcodes2ornt("LPS")
    )
    volume = nibabel.apply_orientation(volume, turn)
    volume = volume.reshape(*volume.shape[:3], -1)
    return [volume[:, :, z, t].T[None] for t in range(volume.shape[3]) for z in range(volume.shape[2])]


def nifti(file: Path) -> Images:
    image = nibabel.load(file)
    return upright(image.get_fdata(), image.affine)


def dicom(file: Path) -> Images:
    data = pydicom.dcmread(file, force=True)
    pixels = data.pixel_array
    if data.PhotometricInterpretation.startswith("YBR"):
        pixels = convert_color_space(pixels, "YBR_FULL", "RGB")
    frames = pixels.reshape(-1, data.Rows, data.Columns, data.SamplesPerPixel)
    shared = data.get("SharedFunctionalGroupsSequence", [{}])[0]
    if "PixelValueTransformationSequence" not in shared:
        return list(apply_modality_lut(frames, data).transpose(0, 3, 1, 2))
    frames = apply_modality_lut(frames, shared.PixelValueTransformationSequence[0])
    cosines = np.array(shared.PlaneOrientationSequence[0].ImageOrientationPatient, float)
    corners = np.array([f.PlanePositionSequence[0].ImagePositionPatient for f in data.PerFrameFunctionalGroupsSequence])
    affine = np.eye(4)
    affine[:3, :3] = np.array([cosines[:3], cosines[3:], corners[1] - corners[0]]).T
    return upright(frames[..., 0].T, np.diag([-1, -1, 1, 1]) @ affine)


def raster(file: Path) -> Images:
    data = gdal.Open(str(file))
    stored = data.ReadAsArray().reshape(-1, data.RasterYSize, data.RasterXSize)
    nodata = data.GetRasterBand(1).GetNoDataValue()
    return [stored if nodata is None else np.where(stored == nodata, np.nan, stored)]


def photograph(file: Path) -> Images:
    """GDAL ignores EXIF orientations."""
    return [np.asarray(ImageOps.exif_transpose(Image.open(file))).transpose(2, 0, 1)]


def read(file: Path) -> Images:
    if file.name.endswith((".nii", ".nii.gz")):
        return nifti(file)
    if file.suffix == ".jpg":
        return photograph(file)
    if file.suffix in (".tif", ".gtif", ".png", ".jpeg"):
        return raster(file)
    return dicom(file) if file.suffix == ".dcm" or pydicom.misc.is_dicom(file) else []


def row(name: str, images: Images) -> str:
    digest = hashlib.sha256()
    for image in images:
        for line in image.reshape(-1, image.shape[2]):
            digest.update(np.where(np.isnan(line), np.nan, line.astype(float) + 0.0).astype(">f8").tobytes())
    bands, height, width = images[0].shape
    return f"{name},{len(images)},{width},{height},{bands},{digest.hexdigest()[:16]}"


if __name__ == "__main__":
    root = Path(sys.argv[1])
    for path in sorted(p for p in root.rglob("*") if p.is_file() and "J2K" not in p.name):
        if found := read(path):
            print(row(path.relative_to(root).as_posix(), found))
