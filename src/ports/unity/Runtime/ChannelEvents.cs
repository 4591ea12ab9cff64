using System;
using UnityEngine;
using UnityEngine.Events;

namespace Arcline
{
    /// <summary>Hands one channel of a track to whatever the inspector wires up, whenever its value changes.</summary>
    [Serializable]
    public class ChannelEvents
    {
        [Serializable]
        public class NumberEvent : UnityEvent<float> { }

        [Serializable]
        public class VectorEvent : UnityEvent<Vector3> { }

        [Serializable]
        public class ColorEvent : UnityEvent<Color> { }

        public string channel;
        [Tooltip("Gets its first number.")]
        public NumberEvent onNumber = new NumberEvent();
        [Tooltip("Gets its first three numbers.")]
        public VectorEvent onVector = new VectorEvent();
        [Tooltip("Gets it as red, green, blue and, if it has a fourth number, alpha.")]
        public ColorEvent onColor = new ColorEvent();

        // Null in a new playback.
        [NonSerialized]
        (double, double, double, double)? sent;

        internal bool IsWired =>
            onNumber.GetPersistentEventCount() + onVector.GetPersistentEventCount() + onColor.GetPersistentEventCount() > 0;

        internal void Send(ClipPlayer player)
        {
            TrackChannel found = player.Track.FindChannel(channel);
            if (found == null) return;
            ChannelValue value = found.Read(player.Time);
            if (sent == (value.X, value.Y, value.Z, value.W)) return;
            sent = (value.X, value.Y, value.Z, value.W);
            onNumber.Invoke((float)value.X);
            onVector.Invoke(new Vector3((float)value.X, (float)value.Y, (float)value.Z));
            onColor.Invoke(new Color((float)value.X, (float)value.Y, (float)value.Z, found.Width == 4 ? (float)value.W : 1));
        }

        internal void Forget() => sent = null;

        internal void RemoveAllListeners()
        {
            onNumber.RemoveAllListeners();
            onVector.RemoveAllListeners();
            onColor.RemoveAllListeners();
        }
    }
}
