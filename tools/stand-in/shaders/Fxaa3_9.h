// Not Nvidia's FXAA: a short edge blur of our own, under the same name and with the real game's bug. It fetches with
// an explicit level of detail, which the profile arbfp1 cannot do.

#if FXAA_GLSL_120
    #define FxaaTexTop(t, p) texture2DLod(t, p, 0.0)
    #define FxaaTexOff(t, p, o, r) texture2DLod(t, p + (o * r), 0.0)
#endif

float Brightness( float4 colour )
{
	return dot( colour.rgb, float3( 0.3, 0.59, 0.11 ) );
}

float4 SmoothEdges( sampler2D scene, float2 uv, float2 texel )
{
	float rising = Brightness( FxaaTexOff( scene, uv, float2( 0.5, 0.5 ), texel ) )
		- Brightness( FxaaTexOff( scene, uv, float2( -0.5, -0.5 ), texel ) );
	float falling = Brightness( FxaaTexOff( scene, uv, float2( 0.5, -0.5 ), texel ) )
		- Brightness( FxaaTexOff( scene, uv, float2( -0.5, 0.5 ), texel ) );
	float2 along = float2( falling - rising, rising + falling );
	float2 reach = along / ( length( along ) + 0.05 ) * texel;
	return ( FxaaTexTop( scene, uv + reach ) + FxaaTexTop( scene, uv - reach ) ) / 2;
}
