using System.Collections.Generic;
using Arcline;
using UnityEngine;

/// <summary>
/// Raiders walk a road, and a mortar is aimed at its middle: fire in time. Put this on an empty object and press Play.
/// Open mortar.json in Arcline and switch on Live to change the road and the shell meanwhile.
/// </summary>
public class MortarGame : MonoBehaviour
{
    const float Pace = 2, Spacing = 6, Blast = 1.5f;

    readonly List<(Transform body, float lag)> raiders = new List<(Transform, float)>();
    TextAsset clip;
    Track road;
    Route route;
    float walked;
    bool lost;

    public ArclinePlayer Shell { get; private set; }

    void Start()
    {
        clip = Resources.Load<TextAsset>("mortar.clip");
        Shell = GameObject.CreatePrimitive(PrimitiveType.Sphere).AddComponent<ArclinePlayer>();
        Shell.playOnStart = false;
        Shell.Load(clip, "shell");
        Shell.onFinished.AddListener(Explode);
        for (int i = 0; i < 3; i++) raiders.Add((GameObject.CreatePrimitive(PrimitiveType.Capsule).transform, i * Spacing));
    }

    void Update()
    {
        // The shell's player follows the file, so the clip may be a newer one.
        Track newest = clip.ToClip().Track("road");
        if (newest != road) (road, route) = (newest, new Route(newest));
        if (lost) return;
        walked += Pace * Time.deltaTime;
        foreach ((Transform body, float lag) in raiders)
        {
            body.position = route.Position(walked - lag).ToUnity();
            lost |= walked - lag > route.Length;
        }
    }

    void OnGUI()
    {
        GUILayout.Label(lost ? "Lost: a raider got through." : raiders.Count == 0 ? "Won!" : $"Raiders: {raiders.Count}");
        if (GUILayout.Button("Fire") && (!Shell.Player.Playing || Shell.Player.Finished)) Shell.Restart();
    }

    void Explode()
    {
        Vec3 crater = Shell.Player.Pose().Position;
        for (int i = raiders.Count - 1; i >= 0; i--)
        {
            if ((raiders[i].body.position.ToArcline() - crater).Length > Blast) continue;
            raiders[i].body.gameObject.SetActive(false);
            raiders.RemoveAt(i);
        }
    }
}
