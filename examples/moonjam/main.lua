-- MOON JAM is an ordinary LÖVE game. Its one line for the cabinet is the print.
local width, height, round = 320, 180, 30
local jar, moon, score, left = { x = 60, y = 90 }, { x = 260, y = 90 }, 0, round

local function held(key, button)
  local pad = love.joystick.getJoysticks()[1]
  return (love.keyboard.isDown(key) or pad and pad:isGamepadDown(button)) and 1 or 0
end

local function clamp(value, low, high)
  return math.max(low, math.min(value, high))
end

function love.load()
  love.mouse.setVisible(false)
end

function love.update(dt)
  dt = math.min(dt, 0.1) -- a slow machine plays in slow motion
  local step = (love.keyboard.isDown("space") and 200 or 100) * dt
  jar.x = clamp(jar.x + step * (held("right", "dpright") - held("left", "dpleft")), 10, width - 10)
  jar.y = clamp(jar.y + step * (held("down", "dpdown") - held("up", "dpup")), 30, height - 12)
  if math.abs(jar.x - moon.x) < 18 and math.abs(jar.y - moon.y) < 18 then
    score = score + 100
    print("kiosk: score " .. score)
    moon = { x = (moon.x + love.math.random(60, 200)) % (width - 40) + 20, y = love.math.random(35, height - 20) }
  end
  left = left - dt
  if left <= 0 then
    love.event.quit()
  end
end

function love.draw()
  local g = love.graphics
  local scale = math.min(g.getWidth() / width, g.getHeight() / height)
  g.clear(0.1, 0.1, 0.3)
  g.translate((g.getWidth() - width * scale) / 2, (g.getHeight() - height * scale) / 2)
  g.scale(scale)
  g.setColor(1, 0.9, 0.5)
  g.circle("fill", moon.x, moon.y, 9)
  g.rectangle("fill", 0, 0, width * left / round, 3)
  g.setColor(1, 0, 0.4)
  g.rectangle("fill", jar.x - 8, jar.y - 7, 16, 17)
  g.setColor(1, 1, 1)
  g.rectangle("fill", jar.x - 9, jar.y - 11, 18, 4)
  g.print(score, 6, 6)
end
