function love.conf(t)
  t.identity = "moonjam"
  t.window.title = "MOON JAM"
  t.window.resizable = true
  -- A cabinet has no desktop to put a window on.
  t.window.fullscreen = os.getenv("KIOSK_GUEST") == "1"
end
