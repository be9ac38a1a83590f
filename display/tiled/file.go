package tiled

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/internal/platform/asset"
)

// These are the files as Tiled writes them. Each type reads both the XML and the JSON, whose
// names are the fields' own. Where the two differ in shape there is a field for each.

type mapFile struct {
	described
	Orientation     string        `xml:"orientation,attr"`
	RenderOrder     string        `xml:"renderorder,attr"`
	Width           int           `xml:"width,attr"`
	Height          int           `xml:"height,attr"`
	TileWidth       int           `xml:"tilewidth,attr"`
	TileHeight      int           `xml:"tileheight,attr"`
	Infinite        bool          `xml:"infinite,attr"`
	ParallaxOriginX float64       `xml:"parallaxoriginx,attr"`
	ParallaxOriginY float64       `xml:"parallaxoriginy,attr"`
	BackgroundColor colour        `xml:"backgroundcolor,attr"`
	Tilesets        []tilesetFile `xml:"tileset"`
	Layers          []layerFile   `xml:",any"`
}

type described struct {
	Name       string     `xml:"name,attr"`
	Class      string     `xml:"class,attr"`
	Type       string     `xml:"type,attr"` // in most versions, a tile's or an object's class
	Properties []property `xml:"properties>property"`
}

type pictured struct {
	Image            string `xml:"-"`
	TransparentColor colour `xml:"-"`
	XMLImage         struct {
		Source string    `xml:"source,attr"`
		Trans  colour    `xml:"trans,attr"`
		Data   *struct{} `xml:"data"`
	} `xml:"image" json:"-"`
}

type tilesetFile struct {
	described
	pictured
	FirstGID        uint32 `xml:"firstgid,attr"`
	Source          string `xml:"source,attr"`
	TileWidth       uint16 `xml:"tilewidth,attr"`
	TileHeight      uint16 `xml:"tileheight,attr"`
	Spacing         uint16 `xml:"spacing,attr"`
	Margin          uint16 `xml:"margin,attr"`
	ObjectAlignment string `xml:"objectalignment,attr"`
	TileRenderSize  string `xml:"tilerendersize,attr"`
	FillMode        string `xml:"fillmode,attr"`
	TileOffset      struct {
		X int16 `xml:"x,attr"`
		Y int16 `xml:"y,attr"`
	} `xml:"tileoffset"`
	Tiles []tileFile `xml:"tile"`
}

type tileFile struct {
	described
	pictured
	area
	ID        int         `xml:"id,attr"`
	Animation []frameFile `xml:"animation>frame"`
}

type frameFile struct {
	TileID   int    `xml:"tileid,attr"`
	Duration uint32 `xml:"duration,attr"`
}

type area struct {
	X      int32 `xml:"x,attr"`
	Y      int32 `xml:"y,attr"`
	Width  int32 `xml:"width,attr"`
	Height int32 `xml:"height,attr"`
}

type layerFile struct {
	XMLName xml.Name `json:"-"`
	described
	pictured
	area
	Visible   *bool        `xml:"visible,attr"`
	Opacity   *float64     `xml:"opacity,attr"`
	TintColor colour       `xml:"tintcolor,attr"`
	Mode      string       `xml:"mode,attr"`
	OffsetX   float64      `xml:"offsetx,attr"`
	OffsetY   float64      `xml:"offsety,attr"`
	ParallaxX *float64     `xml:"parallaxx,attr"`
	ParallaxY *float64     `xml:"parallaxy,attr"`
	RepeatX   bool         `xml:"repeatx,attr"`
	RepeatY   bool         `xml:"repeaty,attr"`
	DrawOrder string       `xml:"draworder,attr"`
	Objects   []objectFile `xml:"object"`
	Layers    []layerFile  `xml:",any"`
	dataFile  `xml:"-"`
	XMLData   dataFile `xml:"data" json:"-"`
}

type dataFile struct {
	cellsFile
	Encoding    string      `xml:"encoding,attr"`
	Compression string      `xml:"compression,attr"`
	Chunks      []chunkFile `xml:"chunk"`
}

type chunkFile struct {
	area
	cellsFile
}

type cellsFile struct {
	Data     json.RawMessage `xml:",chardata"`
	XMLTiles []struct {
		GID gid `xml:"gid,attr"`
	} `xml:"tile" json:"-"`
}

type objectFile struct {
	described
	ID       int      `xml:"id,attr"`
	Template string   `xml:"template,attr"`
	GID      gid      `xml:"gid,attr"`
	X        float64  `xml:"x,attr"`
	Y        float64  `xml:"y,attr"`
	Width    *float64 `xml:"width,attr"`
	Height   *float64 `xml:"height,attr"`
	Rotation *float64 `xml:"rotation,attr"`
	Opacity  *float64 `xml:"opacity,attr"`
	Visible  *bool    `xml:"visible,attr"`
	Point    present  `xml:"point"`
	Ellipse  present  `xml:"ellipse"`
	Capsule  present  `xml:"capsule"`
	Polygon  *points  `xml:"polygon"`
	Polyline *points  `xml:"polyline"`
	Text     struct {
		Text string `xml:",chardata"`
	} `xml:"text"`
}

type templateFile struct {
	Tileset tilesetFile `xml:"tileset"`
	Object  objectFile  `xml:"object"`
}

// present is true in JSON, or in XML an empty element.
type present bool

func (p *present) UnmarshalXML(d *xml.Decoder, _ xml.StartElement) error {
	*p = true
	return d.Skip()
}

type points []vector

func (p *points) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	var element struct {
		Points string `xml:"points,attr"`
	}
	err := d.DecodeElement(&element, &start)
	for pair := range strings.FieldsSeq(element.Points) {
		var v vector
		if _, err := fmt.Sscanf(pair, "%g,%g", &v.X, &v.Y); err != nil {
			return fmt.Errorf("%.20q is not a point", pair)
		}
		*p = append(*p, v)
	}
	return err
}

// colour is written as #RRGGBB or #AARRGGBB.
type colour struct {
	color.NRGBA
	given bool
}

func (c *colour) UnmarshalText(text []byte) error {
	digits := strings.TrimPrefix(string(text), "#")
	if len(digits) == 6 {
		digits = "ff" + digits
	}
	n, err := strconv.ParseUint(cmp.Or(digits, "0"), 16, 32)
	*c = colour{color.NRGBA{uint8(n >> 16), uint8(n >> 8), uint8(n), uint8(n >> 24)}, digits != ""}
	return err
}

// read decodes a file of either kind, whatever it is called.
func read[T any](l *loader, name string) (file T, err error) {
	text, err := asset.Text(l.files, name, &l.entries)
	switch {
	case err != nil:
		return file, err
	case bytes.HasPrefix(text, []byte("<")):
		err = xml.Unmarshal(text, &file)
	case bytes.HasPrefix(text, []byte("{")):
		err = json.Unmarshal(text, &file)
	default:
		err = errors.New("it is neither XML nor JSON")
	}
	if err != nil {
		return file, fmt.Errorf("it cannot be read (%w): open it in Tiled 1.2 or later, and save it again", err)
	}
	return file, nil
}

// orElse returns an attribute, or its default if it was left out.
func orElse[T any](given *T, usual T) T { return *cmp.Or(given, &usual) }
