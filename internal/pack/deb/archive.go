package deb

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"slices"
)

// archive returns the package, which is three members in the format of ar. See deb(5).
func (g *game) archive() ([]byte, error) {
	files := slices.Concat(g.files(packagePrefix), g.documents())
	for i := range files {
		files[i].path = "usr/" + files[i].path
	}
	control, controlErr := g.tarball(g.control(files))
	data, dataErr := g.tarball(files)

	deb := []byte("!<arch>\n")
	for _, member := range []file{{"debian-binary", plain, []byte("2.0\n")}, {"control.tar.gz", plain, control}, {"data.tar.gz", plain, data}} {
		deb = fmt.Appendf(deb, "%-16s%-12d0     0     %-8o%-10d`\n%s", member.path, g.made.Unix(), uint32(member.mode), len(member.data), member.data)
		if len(deb)%2 == 1 {
			deb = append(deb, '\n')
		}
	}
	return deb, errors.Join(controlErr, dataErr)
}

// tarball lists each folder before its first file, as dpkg needs.
func (g *game) tarball(files []file) ([]byte, error) {
	var out bytes.Buffer
	w, listed := tar.NewWriter(&out), map[string]bool{}
	var err error
	add := func(kind byte, f file) {
		err = errors.Join(err, w.WriteHeader(&tar.Header{
			Typeflag: kind, Name: f.path, Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: g.made, Uname: "root", Gname: "root", Format: tar.FormatGNU,
		}))
		_, writeErr := w.Write(f.data)
		err = errors.Join(err, writeErr)
	}
	for _, f := range files {
		f.path = "./" + f.path
		for i, char := range f.path {
			if folder := f.path[:i+1]; char == '/' && !listed[folder] {
				listed[folder] = true
				add(tar.TypeDir, file{path: folder, mode: runnable})
			}
		}
		add(tar.TypeReg, f)
	}
	err = errors.Join(err, w.Close())
	return compress(out.Bytes()), err
}

// compress cannot fail, since it writes to memory at a valid level.
func compress(data []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression)
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Bytes()
}
