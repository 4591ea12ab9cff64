using System;
using System.Collections.Generic;

namespace Arcline
{
    /// <summary>A position's keys as cubics, with a table that finds the one of a time at once.</summary>
    sealed class Way
    {
        public readonly Channel.Piece[] Pieces;
        /// <summary>For each even slice of time, a piece that begins no later.</summary>
        public readonly int[] Slices;
        public readonly double SlicesPerSecond;
        /// <summary>A cubic's rate lies within the hull of those at its ends and one between.</summary>
        public readonly double TopSpeed;

        public Way(Channel keys, double duration, int slices)
        {
            var pieces = new List<Channel.Piece> { keys.PieceAt(0) };
            while (!double.IsInfinity(pieces[pieces.Count - 1].Until))
            {
                Channel.Piece piece = pieces[pieces.Count - 1];
                double span = piece.Until - piece.From;
                Vec3 between = piece.B + piece.C * span, last = between + (piece.C + piece.D * (3 * span)) * span;
                TopSpeed = Math.Max(Math.Max(TopSpeed, piece.B.Length), Math.Max(between.Length, last.Length));
                pieces.Add(keys.PieceAt(piece.Until));
            }
            Pieces = pieces.ToArray();
            SlicesPerSecond = slices / Math.Max(duration, Channel.Slack);
            Slices = new int[slices + 2];
            for (int slice = 0, index = 0; slice < Slices.Length; slice++)
            {
                while (Pieces[index].Until * SlicesPerSecond < slice) index++;
                Slices[slice] = index;
            }
        }
    }
}
