//go:build vm

// Spin uses all the processor it can get. QEMU runs it several times as fast as a shell's loop.
package main

func main() {
	for n := uint64(1); n != 0; { // xorshift never gives 0
		n = step(step(step(step(n))))
	}
}

func step(n uint64) uint64 {
	n ^= n << 13
	n ^= n >> 7
	n ^= n << 17
	return n
}
