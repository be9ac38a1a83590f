package deb

import (
	"crypto/md5"
	"fmt"
	"strings"

	"github.com/kiosk/kiosk/internal/platform/sysname"
)

// rivals makes installing one game remove any other, since only one can have the
// screen. HOLD 'EM OFF goes by its name, which is all that its release 1 has.
// The game's bare name must not be here, since the system may have a package of that name.
var rivals = fmt.Sprintf("Provides: %[1]s\nConflicts: %[1]s, %[2]s\nReplaces: %[1]s, %[2]s\n", sysname.Family, sysname.Own)

// control returns what dpkg needs to know about a package of these files.
func (g *game) control(files []file) []file {
	var sums []byte
	kibibytes := 0
	for _, f := range files {
		sums = fmt.Appendf(sums, "%x  %s\n", md5.Sum(f.data), f.path)
		kibibytes += (len(f.data) + 1023) / 1024
	}
	var fields strings.Builder
	for _, field := range [][2]string{
		{"Package", g.system().Package()}, {"Version", g.version}, {"Architecture", g.arch}, {"Maintainer", g.maintainer},
		{"Installed-Size", fmt.Sprint(kibibytes)},
		{"Depends", strings.TrimSuffix("alsa-utils, systemd, udev, "+g.depends, ", ")},
		{"Section", "misc"}, {"Priority", "optional"},
		{"Description", "arcade cabinet that starts at power-on\n" + paragraph(
			strings.TrimSuffix(strings.TrimSuffix("The game is "+g.Name+": "+g.Tagline, ": "), ".")+
				". It draws straight to the screen with no desktop, and reads buttons from GPIO pins, keyboards and pads.")},
	} {
		fmt.Fprintf(&fields, "%s: %s\n", field[0], field[1])
	}
	if g.system() != sysname.Own {
		fields.WriteString(rivals)
	}
	in := g.installation(packagePrefix)
	return []file{
		{"control", plain, []byte(fields.String())}, {"md5sums", plain, sums},
		{"postinst", runnable, in.render("deb/postinst")}, {"prerm", runnable, in.render("deb/prerm")}, {"postrm", runnable, in.render("deb/postrm")},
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
