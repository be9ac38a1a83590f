package screen

import "github.com/kiosk/kiosk/display"

// breakLine returns as many of text's words as fit in a width, and the rest. It
// breaks at a newline too, and inside a word that is wider than a whole line.
func breakLine(text string, width int) (line, rest string) {
	used, space := 0, 0
	for i, char := range text {
		switch char {
		case '\n':
			return text[:i], text[i+1:]
		case ' ':
			space = i
		}
		used += (display.Pen{}).Width(string(char)) + 1
		if used > width && i > 0 {
			if space > 0 {
				return text[:space], text[space+1:]
			}
			return text[:i], text[i:]
		}
	}
	return text, ""
}

// drawWrapped draws as many lines as are allowed, and dots if there was more.
func drawWrapped(c *display.Canvas, x, y, width, lines int, text string, color display.Color) {
	const dots = "..."
	pen := display.Pen{Color: color}
	for ; text != "" && lines > 0; lines, y = lines-1, y+display.LineHeight {
		line, rest := breakLine(text, width)
		if lines == 1 && rest != "" {
			line, _ = breakLine(text, width-pen.Width(dots))
			c.Text(x+pen.Width(line)+1, y, dots, pen)
		}
		c.Text(x, y, line, pen)
		text = rest
	}
}

// boldHeight is the height of bold capitals at size 1.
const boldHeight = 9

// headline draws outlined capitals that shade from lemon down to amber. Their
// outline begins at y.
func headline(c *display.Canvas, colours *display.Remap, x, y int, text string, align display.Align, size int) {
	pen := display.Pen{Bold: true, Size: size, Color: colours[ink]}
	x, y = x+1, y+1
	if align == display.Center {
		x -= pen.Width(text)/2 + 1
	}
	for _, d := range [...][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		c.Text(x+d[0], y+d[1], text, pen)
	}
	pen.Color = colours[lemon]
	end := c.Text(x, y, text, pen)
	for row := 3 * size; row < boldHeight*size && y+row < display.Height; row++ {
		shade := colours[gold]
		if row >= 7*size {
			shade = colours[amber]
		}
		for col := max(x, 0); col < min(end, display.Width); col++ {
			if c.Pix[y+row][col] == pen.Color {
				c.Pix[y+row][col] = shade
			}
		}
	}
}
