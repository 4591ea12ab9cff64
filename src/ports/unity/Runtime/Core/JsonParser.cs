using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Arcline
{
    /// <summary>
    /// JSON as dictionaries, lists, strings, doubles and bools. Unity's JsonUtility would hide a missing or
    /// mistyped field behind a default, and netstandard2.1 has no reader.
    /// </summary>
    sealed class JsonParser
    {
        const int DeepestNesting = 64, LargestFile = 256 * 1024 * 1024;
        static readonly string[] ConflictMarkers = { "<<<<<<<", "=======", ">>>>>>>", ">>>> ORIGINAL" };
        static readonly object Null = new object();

        readonly string text;
        int at;

        JsonParser(string text) => this.text = text;

        public static object Parse(string text)
        {
            if (text.Length > LargestFile) throw ClipException.Damaged("the file is larger than 256 MB");
            var parser = new JsonParser(text.TrimStart('\uFEFF'));
            object value = parser.Value(0);
            parser.SkipSpace();
            return parser.at == parser.text.Length ? value : throw parser.Fault();
        }

        ClipException Fault()
        {
            if (at >= text.Length) return ClipException.Damaged("the file ends too soon");
            string before = text.Substring(0, at);
            if (Array.Exists(ConflictMarkers, IsNext))
                throw ClipException.Damaged($"line {before.Split('\n').Length} is a merge conflict marker");
            bool afterComma = "]}".IndexOf(text[at]) >= 0 && before.TrimEnd().EndsWith(',');
            string slip = afterComma ? " (remove the comma before the closing bracket)"
                : "/#".IndexOf(text[at]) >= 0 ? " (remove the comment)" : "";
            int line = (afterComma ? before.TrimEnd() : before).Split('\n').Length;
            return ClipException.Damaged($"line {line} is not valid JSON{slip}");
        }

        void SkipSpace()
        {
            while (at < text.Length && " \t\r\n".IndexOf(text[at]) >= 0) at++;
        }

        bool IsNext(string word) => string.CompareOrdinal(text, at, word, 0, word.Length) == 0;

        bool Take(string word)
        {
            SkipSpace();
            if (!IsNext(word)) return false;
            at += word.Length;
            return true;
        }

        void Expect(string word)
        {
            if (!Take(word)) throw Fault();
        }

        object Value(int depth)
        {
            if (depth > DeepestNesting)
                throw ClipException.Damaged($"lists and objects are nested more than {DeepestNesting} deep");
            if (Take("{")) return Members(depth);
            if (Take("[")) return Items(depth);
            if (Take("\"")) return RestOfText();
            if (Take("true")) return true;
            if (Take("false")) return false;
            return Take("null") ? Null : Number();
        }

        Dictionary<string, object> Members(int depth)
        {
            var members = new Dictionary<string, object>();
            if (Take("}")) return members;
            do
            {
                Expect("\"");
                string key = RestOfText();
                Expect(":");
                members[key] = Value(depth + 1);
            } while (Take(","));
            Expect("}");
            return members;
        }

        List<object> Items(int depth)
        {
            var items = new List<object>();
            if (Take("]")) return items;
            do items.Add(Value(depth + 1));
            while (Take(","));
            Expect("]");
            return items;
        }

        double Number()
        {
            int start = at;
            while (at < text.Length && "0123456789+-.eE".IndexOf(text[at]) >= 0) at++;
            string digits = text.Substring(start, at - start);
            return double.TryParse(digits, NumberStyles.Float, CultureInfo.InvariantCulture, out double number)
                ? number
                : throw Fault();
        }

        char Next() => at < text.Length && text[at] >= ' ' ? text[at++] : throw Fault();

        string RestOfText()
        {
            var result = new StringBuilder();
            for (char letter = Next(); letter != '"'; letter = Next())
                result.Append(letter == '\\' ? Escaped() : letter);
            return result.ToString();
        }

        char Escaped()
        {
            char letter = Next();
            int simple = "\"\\/bfnrt".IndexOf(letter);
            if (simple >= 0) return "\"\\/\b\f\n\r\t"[simple];
            if (letter != 'u') throw Fault();
            string digits = new string(new[] { Next(), Next(), Next(), Next() });
            return ushort.TryParse(digits, NumberStyles.AllowHexSpecifier, CultureInfo.InvariantCulture,
                out ushort code)
                ? (char)code
                : throw Fault();
        }
    }
}
