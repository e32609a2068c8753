//! Short synthesized sounds.

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use crate::engine::session::Cue;

/// Notes played one after another.
struct Tune {
    hertz: &'static [f32],
    /// How long each lasts.
    seconds: f64,
    volume: f32,
}

fn tune(cue: Cue) -> Tune {
    match cue {
        Cue::Step => Tune {
            hertz: &[520.0],
            seconds: 0.03,
            volume: 0.04,
        },
        Cue::Bump => Tune {
            hertz: &[130.0],
            seconds: 0.07,
            volume: 0.15,
        },
        Cue::Open => Tune {
            hertz: &[660.0],
            seconds: 0.05,
            volume: 0.08,
        },
        Cue::Flag => Tune {
            hertz: &[440.0, 880.0],
            seconds: 0.04,
            volume: 0.08,
        },
        Cue::Beat => Tune {
            hertz: &[196.0],
            seconds: 0.06,
            volume: 0.1,
        },
        Cue::Prize => Tune {
            hertz: &[988.0, 1319.0],
            seconds: 0.07,
            volume: 0.1,
        },
        Cue::Coin => Tune {
            hertz: &[1568.0],
            seconds: 0.04,
            volume: 0.05,
        },
        Cue::Power => Tune {
            hertz: &[392.0, 523.0, 659.0, 784.0, 1047.0, 1319.0],
            seconds: 0.05,
            volume: 0.12,
        },
        Cue::Hit => Tune {
            hertz: &[880.0, 587.0, 1175.0],
            seconds: 0.05,
            volume: 0.14,
        },
        Cue::Warning => Tune {
            hertz: &[370.0, 349.0, 370.0, 349.0],
            seconds: 0.12,
            volume: 0.1,
        },
        Cue::Win => Tune {
            hertz: &[523.0, 659.0, 784.0, 1047.0],
            seconds: 0.11,
            volume: 0.14,
        },
        Cue::Lose => Tune {
            hertz: &[247.0, 185.0, 123.0],
            seconds: 0.15,
            volume: 0.18,
        },
    }
}

/// Opening the audio device blocks for a tenth of a second. So it is done once a board is painted, before the first move.
pub const PREPARE_AFTER_MS: u32 = 100;

pub fn open(audio: &mut Option<AudioContext>) -> Result<&AudioContext, JsValue> {
    let opened = audio.take().map_or_else(AudioContext::new, Ok)?;
    Ok(audio.insert(opened))
}

pub fn play(audio: &mut Option<AudioContext>, cue: Cue) -> Result<(), JsValue> {
    let audio = open(audio)?;
    if audio.state() != AudioContextState::Running {
        // Tones that are scheduled now would all sound together once it runs.
        return audio.resume().map(drop);
    }

    let Tune {
        hertz,
        seconds,
        volume,
    } = tune(cue);
    let mut start = audio.current_time();
    for &pitch in hertz {
        let (tone, fade) = (audio.create_oscillator()?, audio.create_gain()?);
        tone.set_type(OscillatorType::Triangle);
        tone.frequency().set_value(pitch);
        fade.gain()
            .set_value_at_time(volume, start)?
            .exponential_ramp_to_value_at_time(0.001, start + 1.5 * seconds)?;
        tone.connect_with_audio_node(&fade)?
            .connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + 1.5 * seconds)?;
        start += seconds;
    }
    Ok(())
}
