namespace Foothold.Interop
{
    partial struct Point
    {
        public static implicit operator Point(Vec2 vector) => new Point { X = vector.x, Y = vector.y };
        public static implicit operator Vec2(Point point) => new Vec2((float)point.X, (float)point.Y);
    }
}
