# An instruction names four registers. These calls and returns have every number up to three instructions' worth.
# RUN: python3 %s > %t.py
# RUN: python3 %t.py > %t.expected
# RUN: terrace run --backend=vm -O1 %t.py | diff %t.expected -
for count in range(1, 14):
    names = [f"a{index}" for index in range(count)]
    parameters, ints = ", ".join(f"{name}: int" for name in names), ", ".join(["int"] * count)
    numbers = ", ".join(str(10 * count + index) for index in range(count))
    print(f"def turned{count}({parameters}) -> tuple[{ints}]: return {', '.join(names[::-1])},")
    print(f"class Base{count}:")
    print(f"    def turn(self, {parameters}) -> tuple[{ints}]: return {', '.join(names)},")
    print(f"class Other{count}(Base{count}):")
    print(f"    def turn(self, {parameters}) -> tuple[{ints}]: return turned{count}({', '.join(names)})")
    print(f"for each{count} in [Base{count}(), Other{count}()]: print(each{count}.turn({numbers}))")
