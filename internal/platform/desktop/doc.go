// Package desktop is for a program that is run on someone's own computer, perhaps by a double-click.
package desktop
