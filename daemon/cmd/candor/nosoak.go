//go:build !soak

package main

type developerCommands struct{}
