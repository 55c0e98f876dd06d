using System.Collections.Generic;
using System.Runtime.InteropServices;

struct Point { public double X, Y; }

class Ball
{
    [DllImport("host", EntryPoint = "gravity")] static extern double Gravity();

    double height, speed;

    public Ball(double height) => this.height = height;

    public Point Step(double time)
    {
        speed -= Gravity() * time;
        return new Point { Y = height += speed * time };
    }

    public IEnumerable<double> Peaks()
    {
        for (double peak = height / 2; ; peak /= 2) yield return peak;
    }
}
