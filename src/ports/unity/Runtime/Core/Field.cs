using System;
using System.Collections.Generic;
using System.Linq;

namespace Arcline
{
    /// <summary>A value of a clip's file, which knows its place for messages.</summary>
    sealed class Field
    {
        const int MostCopies = 100_000;

        readonly object value;

        public Field(object value, string path) => (this.value, Path) = (value, path);

        public string Path { get; }
        public bool Present => value != null;

        public Field this[string key] =>
            value is Dictionary<string, object> members
                ? new Field(members.TryGetValue(key, out object member) ? member : null, Path == "" ? key : $"{Path}.{key}")
                : throw Refuse("an object");

        public IEnumerable<Field> Items() =>
            value is List<object> items ? items.Select((item, i) => new Field(item, $"{Path}[{i}]"))
                : throw Refuse("a list");

        public IEnumerable<Field> OptionalItems() => Present ? Items() : Enumerable.Empty<Field>();

        public T ItemOf<T>(IReadOnlyList<T> parts) =>
            Number() % 1 == 0 && Number() >= 0 && Number() < parts.Count ? parts[(int)Number()]
                : throw Refuse("the index of a part before this");

        public string Text(string otherwise = null) => (value ?? otherwise) as string ?? throw Refuse("text");

        /// <summary>The first is the default.</summary>
        public int Choice(params string[] choices)
        {
            int index = Array.IndexOf(choices, Text(choices[0]));
            return index >= 0 ? index : throw Refuse(string.Join(" or ", choices));
        }

        public double Number() => IsNumber(value) ? (double)value : throw Refuse("a number");

        public double NumberOr(double otherwise) => Present ? Number() : otherwise;

        public bool Flag() => value as bool? ?? throw Refuse("true or false");

        public bool Is<T>() => value is T;

        public double NotNegative() => Number() >= 0 ? Number() : throw Refuse("a number from 0 up");

        public int Whole(int lowest, int highest = MostCopies) =>
            Number() % 1 == 0 && Number() >= lowest && Number() <= highest
                ? (int)Number()
                : throw Refuse($"a whole number from {lowest} to {highest}");

        public double[] Numbers(int? count = null)
        {
            if (!(value is List<object> items) || !items.All(IsNumber)) throw Refuse("a list of numbers");
            if (count != null && items.Count != count) throw Refuse($"{count} numbers, not {items.Count}");
            return items.Cast<double>().ToArray();
        }

        public double[] Times()
        {
            double[] times = Numbers();
            return times.Skip(1).Where((time, i) => time < times[i]).Any() ? throw Refuse("times in order") : times;
        }

        public Vec3 Vector()
        {
            double[] numbers = Present ? Numbers(3) : new double[3];
            return new Vec3(numbers[0], numbers[1], numbers[2]);
        }

        public Quat Rotation()
        {
            double[] numbers = Present ? Numbers(4) : new double[4];
            return new Quat(numbers[0], numbers[1], numbers[2], numbers[3]).Normalised();
        }

        public Vec3 Direction() => Vector().Length > 1e-30 ? Vector() / Vector().Length : default;

        /// <summary>A number for each burst or shot. The values repeat, and grow by the step each time that they do.</summary>
        public double[] Column(int size, double otherwise = 0, double lowest = -1e30)
        {
            if (!Present) return Enumerable.Repeat(otherwise, size).ToArray();
            double[] values = this["values"].Items().Select(item => item.Number()).ToArray();
            if (values.Length == 0) throw ClipException.Damaged($"{Path}: there are no values");
            double step = this["step"].NumberOr(0);
            double[] column = Enumerable.Range(0, size).Select(i => values[i % values.Length] + i / values.Length * step).ToArray();
            return column.All(number => number >= lowest) ? column : throw ClipException.Damaged($"{Path}: a value is out of range");
        }

        public Channel Channel(int width)
        {
            double[] times = this["times"].Times();
            if (times.Length == 0) throw Refuse("at least one key");
            int count = times.Length * width;
            return new Channel(times, this["values"].Numbers(count), this["in"].Numbers(count),
                this["out"].Numbers(count));
        }

        public Channel OptionalChannel(int width) => Present ? Channel(width) : null;

        static bool IsNumber(object item) => item is double number && Math.Abs(number) <= 1e30;

        ClipException Refuse(string wanted)
        {
            bool quoted = value is string || (value is List<object> items && items.Exists(item => item is string));
            if (quoted && wanted.Contains("number")) wanted += ", without quotes";
            return ClipException.Damaged(Present ? $"{Path}: expected {wanted}" : $"{Path}: it is missing");
        }
    }
}
