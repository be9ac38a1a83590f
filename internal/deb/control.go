package deb

import (
	"crypto/md5"
	"fmt"
	"strings"
)

// anyGame is what every game's package provides. Two games cannot both have the
// screen, so installing one removes the other. Its scores stay.
const anyGame = "kiosk-game"

// control returns what dpkg needs to know about a package of these files.
func (g *game) control(files []file) []file {
	var sums []byte
	kibibytes := 0
	for _, f := range files {
		sums = fmt.Appendf(sums, "%x  %s\n", md5.Sum(f.data), f.path)
		kibibytes += (len(f.data) + 1023) / 1024
	}
	rivals := anyGame
	if g.Program != "kiosk" {
		rivals += ", kiosk" // whose release 1 provides nothing
	}
	var fields strings.Builder
	for _, field := range [][2]string{
		{"Package", g.Program}, {"Version", g.Version}, {"Architecture", g.arch}, {"Maintainer", g.maintainer},
		{"Installed-Size", fmt.Sprint(kibibytes)},
		{"Depends", strings.TrimSuffix("alsa-utils, systemd, udev, "+g.depends, ", ")},
		{"Provides", anyGame}, {"Conflicts", rivals}, {"Replaces", rivals},
		{"Section", "misc"}, {"Priority", "optional"},
		{"Description", "arcade cabinet that starts at power-on\n" + paragraph(
			strings.TrimSuffix(strings.TrimSuffix("The game is "+g.Name+": "+g.Tagline, ": "), ".")+
				". It draws straight to the screen with no desktop, and reads buttons from GPIO pins, keyboards and pads.")},
	} {
		fmt.Fprintf(&fields, "%s: %s\n", field[0], field[1])
	}
	return []file{
		{"control", plain, []byte(fields.String())}, {"md5sums", plain, sums},
		{"postinst", runnable, g.shipped("deb/postinst")}, {"prerm", runnable, g.shipped("deb/prerm")}, {"postrm", runnable, g.shipped("deb/postrm")},
	}
}

// paragraph folds text into a field's indented lines.
func paragraph(text string) string {
	const width = 79
	lines := []string{""}
	for word := range strings.FieldsSeq(text) {
		if last := lines[len(lines)-1]; last != "" && len(last)+1+len(word) > width {
			lines = append(lines, "")
		}
		lines[len(lines)-1] += " " + word
	}
	return strings.Join(lines, "\n")
}
