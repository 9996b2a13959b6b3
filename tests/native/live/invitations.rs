//! Codes and links, as people pass them on.

use baize_app::areas::DIRECTORY;
use baize_app::blackjack::tournament::live::BlackjackLiveArea;
use baize_app::blackjack::tournament::model::Tournament;
use baize_app::dobon::Dobon;
use baize_app::shared::live::invitation::{check_relays, read_relay_file};
use baize_app::shared::live::{Code, Destination, Invitation, LiveGame};
use baize_app::shared::social::pasted::destination;

use crate::common::english::english;

fn invitation(relays: &[&str]) -> Invitation {
    let code = Code::new(&Tournament::PAGE, &[1; 32], &[2; 32], !relays.is_empty());
    Invitation { code, relays: relays.iter().map(|it| it.to_string()).collect() }
}

fn read(address: &str) -> Result<Destination, String> {
    DIRECTORY
        .route(address)
        .unwrap()
        .unwrap()
        .read::<BlackjackLiveArea>()
        .map_err(|it| english(&it))
}

#[test]
fn a_code_is_read_as_people_type_it() {
    let invitation = invitation(&[]);
    let code = invitation.code.to_string();
    let wide: String = code.chars().map(|it| char::from_u32(it as u32 + 0xfee0).unwrap()).collect();
    let heard = code.replace('0', "o").replace('1', "l").replace('-', " ").to_lowercase();
    for typed in [
        &code,
        &wide,
        &heard,
        &code.replace('-', ""),
        &code.replace('-', "–"),
        &format!("Come and play: {code}."),
    ] {
        assert_eq!(
            destination(typed, DIRECTORY),
            Ok(invitation.address(&Tournament::PAGE)),
            "{typed}"
        );
    }
    let dobon = Code::new(&Dobon::PAGE, &[1; 32], &[2; 32], false).to_string();
    assert!(destination(&dobon, DIRECTORY).unwrap().starts_with("#/dobon/live?join="));

    let fault = |typed: &str| english(&destination(typed, DIRECTORY).unwrap_err());
    assert_eq!(fault(&code[1..]), "A table’s code has 20 letters and digits, and this has 19.");
    for words in ["See you at eight", "See you there at quarter"] {
        assert!(fault(words).contains("no Baize link or code"), "{words}");
    }
    // The last symbol holds only one bit.
    for (place, right) in code.char_indices().filter(|it| it.1 != '-').take(19) {
        for wrong in "0123456789ABCDEFGHJKMNPQRSTUVWXYZ".chars().filter(|&it| it != right) {
            let typed = format!("{}{wrong}{}", &code[..place], &code[place + 1..]);
            assert!(fault(&typed).contains("is wrong"), "{typed}");
        }
    }
}

#[test]
fn a_link_survives_its_journey_or_says_that_it_has_not() {
    let invitation = invitation(&["ws://127.0.0.1:7001", "wss://relay.example.org/a_b"]);
    let link = invitation.address(&Tournament::PAGE);
    for sent in [
        link.clone(),
        format!("{link})."),
        link.replace('&', "&amp;"),
        format!("{link}&utm_source=x"),
        link.to_lowercase(),
    ] {
        assert_eq!(read(&sent), Ok(Destination::Join(invitation.clone())), "{sent}");
    }
    assert!(read(&link[..link.len() - 3]).unwrap_err().contains("damaged or cut short"));
    // A bare code must not send a private table's guest to the public relays.
    let bare = destination(&invitation.code.to_string(), DIRECTORY).unwrap();
    assert!(matches!(read(&bare), Ok(Destination::Join(it)) if it.lacks_relays()));

    assert_eq!(
        read("#/blackjack/live?relay=Relay.example.org/,+WS://localhost:1"),
        Ok(Destination::Host(vec!["wss://Relay.example.org".into(), "ws://localhost:1".into()]))
    );
    assert!(
        read("#/blackjack/live?relay=https://a.example")
            .unwrap_err()
            .contains("is not a relay’s address")
    );
    assert!(read("#/blackjack/live?relay=a,b,c,d,e,f,g,h,i").unwrap_err().contains("1 to 8"));
    for (relay, is_allowed) in [
        ("ws://localhost:1", true),
        ("ws://127.0.0.1", true),
        ("ws://localhost.example", false),
        ("ws://192.168.0.2", false),
        ("wss://a.example", true),
    ] {
        assert_eq!(check_relays(&[relay.into()], true).is_ok(), is_allowed, "{relay}");
        assert_eq!(check_relays(&[relay.into()], false), Ok(()));
    }
    let usual = read_relay_file(&std::fs::read_to_string("static/relays.txt").unwrap()).unwrap();
    assert!(usual.len() > 2 && usual.iter().all(|relay| relay.starts_with("wss://")));
}
