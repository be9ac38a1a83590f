// Draws a canvas of palette colours on a screen. It is compiled twice, once with VERTEX
// defined, after the line "#version 100". The page and raylib both run it.

#if defined(VERTEX) || defined(GL_FRAGMENT_PRECISION_HIGH)
precision highp float;
#else
precision mediump float;
#endif

varying vec2 place; // on the canvas, in its pixels
varying vec4 sizes; // of the canvas, and then of one of its pixels on the screen
varying vec2 tube;  // 1 for the look of a tube, and then a place along its lines in the screen's pixels

#ifdef VERTEX

// The picture's corner and size on the screen, from the top left. The screen's size and
// the canvas's. The quarter turns clockwise, and 1 for the look of a tube.
uniform vec4 frame[3];
attribute vec3 vertexPosition; // a corner of the picture, from 0 to 1

void main() {
	vec2 corner = vertexPosition.xy, shown = frame[0].zw, canvas = frame[1].zw;
	gl_Position = vec4(((frame[0].xy + corner * shown) / frame[1].xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
	if (mod(frame[2].x, 2.0) > 0.5) {
		corner = vec2(corner.y, 1.0 - corner.x);
		shown = shown.yx;
	}
	if (frame[2].x > 1.5) corner = 1.0 - corner;
	place = corner * canvas;
	sizes = vec4(canvas, shown / canvas);
	tube = vec2(frame[2].y, corner.x * shown.x);
}

#else

uniform sampler2D texture0; // the canvas, a byte for each pixel
uniform sampler2D palette;  // 256 by 1

vec3 colour(vec2 pixel) {
	float entry = texture2D(texture0, (pixel + 0.5) / sizes.xy).r;
	return texture2D(palette, vec2((entry * 255.0 + 0.5) / 256.0, 0.5)).rgb;
}

// Light adds up, and a colour's square is near enough to it.
vec3 light(vec2 pixel) {
	vec3 c = colour(pixel);
	return c * c;
}

// A screen's pixel that lies across two of the canvas's has its share of each. So
// all of those are the same size at any scale, and none shimmers as it moves.
vec3 scaled() {
	vec2 scale = max(sizes.zw, 1.0);
	vec2 from = place - 0.5 / scale;
	vec2 first = floor(from + 0.02 / scale); // a sliver of a pixel is only rounding
	vec2 share = clamp(1.0 - (first + 1.0 - from) * scale, 0.0, 1.0);
	if (max(share.x, share.y) < 0.02) return colour(first);
	vec3 top = mix(light(first), light(first + vec2(1.0, 0.0)), share.x);
	vec3 bottom = mix(light(first + vec2(0.0, 1.0)), light(first + 1.0), share.x);
	return sqrt(mix(top, bottom, share.y));
}

// Lines and stripes only move light about, within each row and each three
// columns, so the picture is as bright as before but for the brightest colours.
vec3 onTube(vec3 c) {
	const float pi = 3.14159265;
	vec3 lit = c * c;
	// Lines that are under three pixels apart would beat against the screen's own.
	float depth = smoothstep(2.0, 3.0, sizes.w) * (0.85 - 0.55 * max(lit.r, max(lit.g, lit.b))); // a bright beam is wide
	float beam = 1.0 - depth * cos(2.0 * pi * (place.y + 0.5 / sizes.w)); // darkest in the last pixel of each row
	float stripe = mod(floor(tube.y), 3.0);
	vec3 mask = 0.8 + 0.6 * step(abs(vec3(0.0, 1.0, 2.0) - stripe), vec3(0.5));
	return sqrt(lit * beam * mask);
}

void main() {
	vec3 c = scaled();
	gl_FragColor = vec4(tube.x > 0.5 ? onTube(c) : c, 1.0);
}

#endif
