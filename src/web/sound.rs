//! Short synthesized sounds.

use std::cell::RefCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use crate::play::Cue;

thread_local!(static AUDIO: RefCell<Option<AudioContext>> = const { RefCell::new(None) });

/// The pitches in hertz, how long each lasts in seconds, and how loud.
fn tune(cue: Cue) -> (&'static [f32], f64, f32) {
    match cue {
        Cue::Step => (&[520.0], 0.03, 0.04),
        Cue::Bump => (&[130.0], 0.07, 0.15),
        Cue::Open => (&[660.0], 0.05, 0.08),
        Cue::Flag => (&[440.0, 880.0], 0.04, 0.08),
        Cue::Beat => (&[196.0], 0.06, 0.1),
        Cue::Win => (&[523.0, 659.0, 784.0, 1047.0], 0.11, 0.14),
        Cue::Lose => (&[247.0, 185.0, 123.0], 0.15, 0.18),
    }
}

pub fn play(cue: Cue) -> Result<(), JsValue> {
    let audio = AUDIO.take().map_or_else(AudioContext::new, Ok)?;
    AUDIO.set(Some(audio.clone()));
    let _ = audio.resume()?;

    let (pitches, length, volume) = tune(cue);
    let mut start = audio.current_time();
    for &pitch in pitches {
        let (tone, fade) = (audio.create_oscillator()?, audio.create_gain()?);
        tone.set_type(OscillatorType::Triangle);
        tone.frequency().set_value(pitch);
        fade.gain().set_value_at_time(volume, start)?.exponential_ramp_to_value_at_time(0.001, start + 1.5 * length)?;
        tone.connect_with_audio_node(&fade)?.connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + 1.5 * length)?;
        start += length;
    }
    Ok(())
}
