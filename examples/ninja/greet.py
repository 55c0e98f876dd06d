from words import greeting

print(greeting("world"))
