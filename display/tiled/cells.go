package tiled

import (
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"strconv"
	"strings"
)

// gid is a tile's number in the map, with 0 for none. Its top four bits say how it is flipped.
type gid uint32

func (g gid) number() uint32 { return uint32(g) << 4 >> 4 }
func (g gid) flips() Flips   { return Flips{X: g>>31&1 != 0, Y: g>>30&1 != 0, Diagonal: g>>29&1 != 0} }

func (a area) rect() image.Rectangle {
	return image.Rect(0, 0, int(a.Width), int(a.Height)).Add(image.Pt(int(a.X), int(a.Y)))
}

// fillCells gives a layer its tiles. A map that is not infinite has one chunk.
func (l *loader) fillCells(layer *Layer, f *layerFile, look tint) error {
	data := f.dataFile
	if f.XMLName.Local != "" {
		data = f.XMLData
	}
	if !l.file.Infinite {
		data.Chunks = []chunkFile{{area{Width: f.Width, Height: f.Height}, data.cellsFile}}
	}
	for _, chunk := range data.Chunks {
		if err := l.cells.Spend(int(chunk.Width), int(chunk.Height)); err != nil {
			return err
		}
		layer.grid = layer.grid.Union(chunk.rect())
	}
	if err := l.span.Spend(layer.grid.Dx(), layer.grid.Dy()); err != nil {
		return err
	}
	layer.cells = make([]*Tile, layer.grid.Dx()*layer.grid.Dy())
	for _, chunk := range data.Chunks {
		gids, err := data.decode(chunk.cellsFile, int(chunk.Width*chunk.Height))
		if err != nil {
			return err
		}
		for i, g := range gids {
			cell := chunk.rect().Min.Add(image.Pt(i%int(chunk.Width), i/int(chunk.Width)))
			t, err := l.tile(l.tilesets, g, look)
			if err != nil {
				return fmt.Errorf("column %d, row %d: %w", cell.X, cell.Y, err)
			}
			layer.set(cell, t)
		}
	}
	return nil
}

// decode returns exactly so many cells.
func (d dataFile) decode(f cellsFile, count int) (gids []gid, err error) {
	text := strings.Trim(string(f.Data), "[]\" \t\r\n") // JSON has the same inside an array or a string
	switch {
	case d.Encoding == "base64":
		gids, err = d.decodeBase64(strings.ReplaceAll(text, `\/`, "/"), count)
	case d.Encoding != "csv" && d.Encoding != "":
		return nil, fmt.Errorf("the encoding %q is not supported: %s", d.Encoding, formatAdvice)
	case text == "":
		for _, t := range f.XMLTiles {
			gids = append(gids, t.GID)
		}
	default:
		for word := range strings.SplitSeq(text, ",") {
			n, err := strconv.ParseUint(strings.TrimSpace(word), 10, 32)
			if gids = append(gids, gid(n)); err != nil || len(gids) > count {
				return nil, fmt.Errorf("it is damaged: cell %d of %d is %.20q", len(gids), count, word)
			}
		}
	}
	if err == nil && len(gids) != count {
		err = fmt.Errorf("it is damaged: it has %d cells, and should have %d", len(gids), count)
	}
	return gids, err
}

const formatAdvice = "in Map Properties, set Tile Layer Format to CSV"

func (d dataFile) decodeBase64(text string, count int) (gids []gid, err error) {
	stream := base64.NewDecoder(base64.StdEncoding, strings.NewReader(text))
	switch d.Compression {
	case "":
	case "gzip":
		stream, err = gzip.NewReader(stream)
	case "zlib":
		stream, err = zlib.NewReader(stream)
	default:
		return nil, fmt.Errorf("the compression %q is not supported: %s", d.Compression, formatAdvice)
	}
	var data []byte
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(stream, 4*int64(count+1))) // to its end, where the checksum is
	}
	if err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	for ; len(data) >= 4; data = data[4:] {
		gids = append(gids, gid(binary.LittleEndian.Uint32(data)))
	}
	return gids, nil
}
