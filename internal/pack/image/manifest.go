package image

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/kiosk/kiosk/internal/pack/source"
)

// A manifest is a list of systems for Raspberry Pi Imager, whose version 2 offers its
// settings only for an image that comes with one.
type manifest struct {
	Imager struct {
		Devices []device `json:"devices"`
	} `json:"imager"`
	Systems []system `json:"os_list"`
}

type device struct {
	Name         string   `json:"name"`
	Description  string   `json:"description"`
	Icon         string   `json:"icon"`
	Tags         []string `json:"tags"`
	Capabilities []string `json:"capabilities"`
	MatchingType string   `json:"matching_type"`
}

type system struct {
	Name         string   `json:"name"`
	Description  string   `json:"description"`
	Icon         string   `json:"icon"`
	URL          string   `json:"url"`
	DownloadSize int64    `json:"image_download_size"`
	Size         int64    `json:"extract_size"`
	SHA256       string   `json:"extract_sha256"`
	Date         string   `json:"release_date"`
	Devices      []string `json:"devices"`
	InitFormat   string   `json:"init_format"`
}

var boards = []string{"pi3-64bit", "pi4-64bit", "pi5-64bit"} // Imager takes a Zero 2 W for a Pi 3

// manifest describes the compressed card, which will be at the path image, or else in the folder at address.
func (c *card) manifest(g game, image, address string) ([]byte, error) {
	made, err := source.BuildTime()
	if err != nil {
		return nil, err
	}
	s := system{
		Name: g.title, Description: "Version " + string(g.Version) + ", on Raspberry Pi OS Lite",
		Date: made.Format(time.DateOnly), Devices: boards, InitFormat: "systemd",
	}
	if _, noCloudInit := c.readBoot("user-data"); c.installed.Find("rpi-preseed").Whole {
		s.InitFormat = "rpi-preseed"
	} else if noCloudInit == nil {
		s.InitFormat = "cloudinit-rpi"
	}
	var urlErr, sumErr error
	s.URL, urlErr = imageURL(image, address)
	s.Size, s.SHA256, sumErr = digest(c.path(cardName))
	compressed, statErr := os.Stat(c.path(cardName + ".xz"))
	if err := errors.Join(urlErr, sumErr, statErr); err != nil {
		return nil, err
	}
	s.DownloadSize = compressed.Size()

	m := manifest{Systems: []system{s}}
	m.Imager.Devices = []device{{Name: "Raspberry Pi", Description: "Zero 2 W, 3, 4 or 5", Tags: boards, Capabilities: []string{}, MatchingType: "inclusive"}}
	return json.MarshalIndent(m, "", "\t")
}

// imageURL is absolute, since Imager takes no other kind.
func imageURL(image, address string) (string, error) {
	if address != "" {
		return url.JoinPath(address, filepath.Base(image))
	}
	path, err := filepath.Abs(image)
	return (&url.URL{Scheme: "file", Path: path}).String(), err
}

func digest(path string) (size int64, sum string, err error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, "", err
	}
	defer file.Close() //nolint:errcheck // nothing was written
	hash := sha256.New()
	size, err = io.Copy(hash, file)
	return size, hex.EncodeToString(hash.Sum(nil)), err
}
