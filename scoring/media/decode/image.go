// Package decode reads images and recordings, within limits. Its errors never quote a file.
package decode

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/disintegration/imaging" // It registers JPEG and PNG.
	_ "golang.org/x/image/webp"         // WebP.
)

// The limits on an image.
const (
	MaxPixels = 50_000_000
	MaxSide   = 20_000
)

// keptSide is far more than a model looks at.
const keptSide = 1024

// Image reads JPEG, PNG or WebP as a viewer shows it: upright, and on white where it is transparent.
func Image(data []byte) (image.Image, error) {
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case !slices.Contains([]string{"jpeg", "png", "webp"}, format):
		return nil, errors.New("it is not JPEG, PNG or WebP")
	case err != nil || min(header.Width, header.Height) < 1:
		return nil, fmt.Errorf("its %s header is damaged", format)
	case max(header.Width, header.Height) > MaxSide || header.Width*header.Height > MaxPixels:
		return nil, fmt.Errorf("it has %d by %d pixels, and the limits are %d in all and %d a side",
			header.Width, header.Height, MaxPixels, MaxSide)
	}
	picture, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true))
	if err != nil {
		return nil, fmt.Errorf("its %s data is damaged, cut short or animated", format)
	}
	if format == "webp" {
		widenRange(picture)
	}
	if size := picture.Bounds().Size(); max(size.X, size.Y) > keptSide {
		picture = imaging.Resize(picture, min(size.X, keptSide), min(size.Y, keptSide), imaging.Linear) // The model squares it anyway.
	}
	return imaging.Overlay(imaging.New(picture.Bounds().Dx(), picture.Bounds().Dy(), color.White), picture, image.Point{}, 1), nil
}

// widenRange corrects a lossy WebP. It has video's range of levels, which the library takes for JPEG's.
func widenRange(picture image.Image) {
	planes, lossy := picture.(*image.YCbCr)
	if withAlpha, ok := picture.(*image.NYCbCrA); ok {
		planes, lossy = &withAlpha.YCbCr, true
	}
	if !lossy {
		return
	}
	stretch := func(plane []byte, lowest, highest int) {
		for i, level := range plane {
			plane[i] = byte(min(max((int(level)-lowest)*256/(highest-lowest), 0), 255))
		}
	}
	stretch(planes.Y, 16, 235)
	stretch(planes.Cb, 16, 240)
	stretch(planes.Cr, 16, 240)
}
