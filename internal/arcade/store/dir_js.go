package store

import (
	"encoding/base64"
	"io/fs"
	"strings"
	"syscall/js"

	"github.com/kiosk/kiosk/internal/engine/tab"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

// storage calls a function of the page's storage.js.
func storage(function string, key, text string) (result js.Value, err error) {
	answer := tab.Page().Get("storage").Call(function, key, text)
	switch answer.Get("error").String() {
	case "":
		return answer.Get("result"), nil
	case "QuotaExceededError":
		return result, &fault.Error{Reason: "this browser's storage is full", Cure: "clear some in its settings"}
	}
	return result, &fault.Error{Reason: "this browser blocks storage", Cure: "let the site keep data, in its settings"}
}

// Lock implements [FS]. Any tab may have it, since one that was left open must not keep
// the others from saving. Each adds its changes to what another has saved.
func (d Dir) Lock() (Lock, error) { return sharedLock{}, d.Writable() }

type sharedLock struct{}

func (sharedLock) Held() bool   { return true }
func (sharedLock) Close() error { return nil }

// Writable implements [FS].
func (d Dir) Writable() error {
	_, err := d.List()
	return err
}

// List implements [FS].
func (d Dir) List() (names []string, err error) {
	keys, err := storage("keys", "", "")
	for i := 0; err == nil && i < keys.Length(); i++ {
		if name, ours := strings.CutPrefix(keys.Index(i).String(), string(d)+"/"); ours {
			names = append(names, name)
		}
	}
	return names, err
}

// ReadFile implements [FS]. Storage that is blocked has no files, and Lock says why.
func (d Dir) ReadFile(name string, limit int) ([]byte, error) {
	text, err := storage("read", d.Path(name), "")
	if err != nil || text.IsNull() {
		return nil, fs.ErrNotExist
	}
	data, _ := base64.StdEncoding.DecodeString(text.String()) // every file has a checksum, which finds damage
	return data[:min(len(data), limit)], nil
}

// Replace implements [FS].
func (d Dir) Replace(name string, data []byte) error {
	_, err := storage("write", d.Path(name), base64.StdEncoding.EncodeToString(data))
	return err
}

// Rename implements [FS].
func (d Dir) Rename(from, to string) error {
	_, err := storage("rename", d.Path(from), d.Path(to))
	return err
}

// Remove implements [FS].
func (d Dir) Remove(name string) error {
	_, err := storage("remove", d.Path(name), "")
	return err
}

// Sync implements [FS]. A browser has no such call.
func (Dir) Sync() error { return nil }
