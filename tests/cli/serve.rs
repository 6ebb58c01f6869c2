//! `nqueens serve`, through a socket. The browser's tests use its page.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::support::{Run, nqueens, stdout};

/// A race that would last for minutes.
const LONG_RACE: &str =
    "POST /race?n=4&to=32&task=count&s=scan,hash-set,bitmask,arrays,mrv,backjump,mirror,simd";

struct Server {
    process: Child,
    /// As in `127.0.0.1:8092`.
    host: String,
}

impl Server {
    fn start() -> Self {
        let mut process =
            nqueens("serve --port 0").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let port: u16 =
            address.strip_prefix("http://127.0.0.1:").unwrap().strip_suffix('/').unwrap().parse().unwrap();
        Self { process, host: format!("127.0.0.1:{port}") }
    }

    /// Sends `text` as it is. Returns the status, and the connection just after it.
    fn send(&self, text: &str) -> (u16, TcpStream) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        // The server may refuse a request before it has read all of it.
        stream.write_all(text.as_bytes()).ok();
        let mut start = [0; "HTTP/1.0 200".len()];
        stream.read_exact(&mut start).unwrap();
        (str::from_utf8(&start[9..]).unwrap().parse().unwrap(), stream)
    }

    /// `request` is a method and a target. HTTP/1.0 spares us chunks.
    fn begin(&self, request: &str) -> (u16, TcpStream) {
        self.send(&format!("{request} HTTP/1.0\r\nHost: {}\r\n\r\n", self.host))
    }

    /// The status and the body.
    fn ask(&self, request: &str) -> (u16, String) {
        let (status, stream) = self.begin(request);
        (status, std::io::read_to_string(stream).unwrap().split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    /// The last line of a job's answer.
    fn json(&self, target: &str) -> Value {
        let (status, body) = self.ask(&format!("POST {target}"));
        assert_eq!(status, 200, "{body}");
        serde_json::from_str(body.lines().last().unwrap()).unwrap()
    }

    /// Begins a request that must be admitted once other work has stopped.
    fn begin_soon(&self, request: &str) -> TcpStream {
        let pause = |_: &_| std::thread::sleep(std::time::Duration::from_millis(20));
        let mut tries = (0..30).map(|_| self.begin(request)).inspect(pause);
        tries.find(|(status, _)| *status == 200).expect("the server stays busy").1
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn it_counts_and_lists() {
    let server = Server::start();
    assert_eq!(server.json("/count?n=8"), json!({"solutions": "92", "conflict": null}));
    assert_eq!(server.json("/count?n=8&given=b4,d5")["solutions"], "2");
    assert_eq!(server.json("/count?n=4&blocked=b4")["solutions"], "1");
    let clash = server.json("/count?n=32&given=a1,af32");
    assert_eq!(clash["solutions"], "0");
    assert!(clash["conflict"].as_str().unwrap().contains("af32"), "{clash}");
    let from_1 = server.json("/count?n=32&given=a1,af32&squares=from-1")["conflict"].to_string();
    assert!(from_1.contains(" 1,32 ") && !from_1.contains("af32"), "{from_1}");

    let mut listed = Vec::new();
    for page in 1..=9 {
        let answer = server.json(&format!("/solutions?n=8&page={page}"));
        assert_eq!(answer["end"], if page < 8 { "more" } else { "last" });
        listed.extend(answer["solutions"].as_array().unwrap().iter().map(Value::to_string));
    }
    let printed = stdout("solve 8 -s scan -f columns");
    assert_eq!(
        listed,
        printed.lines().map(|line| format!("[{}]", line.replace(' ', ","))).collect::<Vec<_>>()
    );
}

#[test]
fn its_files_are_those_of_trace() {
    let server = Server::start();
    for (job, format, names) in
        [("page", "html", "scan,auto,bitmask,min-conflicts"), ("tree", "svg", "scan,mrv")]
    {
        let query = format!("n=8&given=b4&blocked=a1&s={names}&all=1&seed=7&steps=300&squares=from-1");
        let printed = stdout(&format!(
            "trace 8 --queen b4 --block a1 -s {names} --all --seed 7 --steps 300 --squares from-1 -f {format}"
        ));
        assert!(server.ask(&format!("POST /{job}?{query}")).1 == printed, "{job}");
        assert_eq!(printed.contains(&server.ask(&format!("POST /trace?{query}")).1), job == "page");
    }
}

#[test]
fn a_race_has_the_published_effort() {
    let results = &Server::start().json("/race?n=7&to=8&task=count&s=scan,bitmask")["results"];
    assert_eq!(results["tables"][1]["boards"][0]["headline"], "N = 7: 40 solutions");
    let scan = &results["tables"][1]["boards"][1]["rows"][0];
    assert_eq!([&scan["strategy"], &scan["figures"][0], &scan["figures"][2]], ["scan", "2057", "15720"]);
    assert_eq!(results["files"]["csv"].as_str().unwrap().lines().count(), 5);
}

#[test]
fn a_strategy_that_cannot_says_why() {
    let server = Server::start();
    let refusals = |query: &str| server.json(&format!("/abilities?{query}")).to_string();
    assert!(!refusals("n=8&task=trace").contains("mirror needs"));
    assert!(refusals("n=8&task=trace&given=a1").contains("mirror needs an open board"));
    assert!(refusals("n=4&to=9&task=count").contains("min-conflicts cannot count"));
}

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    let server = Server::start();
    for (request, status, words) in [
        ("POST /count", 400, "n must be a whole number from 1 to 32"),
        ("POST /count?n=33", 400, "from 1 to 32"),
        ("POST /count?n=%ff%", 400, "from 1 to 32"),
        ("POST /count?n=8&given=i9", 400, "given must list squares of the 8×8 board"),
        ("POST /solutions?n=8&page=0", 400, "page must be"),
        ("POST /trace?n=8", 400, "s must name"),
        ("POST /trace?n=8&s=bitmsk", 400, "Did you mean 'bitmask'?"),
        ("POST /trace?n=8&s=simd", 400, "simd cannot trace"),
        (
            "POST /trace?n=8&s=scan,mrv,arrays,mirror&steps=15001",
            400,
            "steps must be a whole number from 1 to 15000",
        ),
        ("POST /tree?n=8&s=min-conflicts", 400, "walks no search tree"),
        ("POST /race?n=8&to=7", 400, "to must be a whole number from 8 to 32"),
        ("POST /race?n=8&task=dance", 400, "solve, count or find"),
        ("POST /race?n=8&task=count&s=construct", 400, "construct cannot count"),
        ("POST /race?n=8&task=count&s=scan&trials=5", 400, "trials go only with task=find"),
        (
            "POST /race?n=8&task=find&s=scan&trials=10001",
            400,
            "trials must be a whole number from 1 to 10000",
        ),
        ("POST /count?n=8&squares=dice", 400, "chess, from-0 or from-1"),
        ("GET /count?n=8", 404, "no such page"),
        ("GET /../Cargo.toml", 404, "no such page"),
        ("DELETE /", 404, "no such page"),
    ] {
        let reply = server.ask(request);
        assert!(reply.0 == status && reply.1.contains(words), "{request}: {reply:?}");
    }
}

#[test]
fn foreign_malformed_and_oversized_requests_do_not_end_it() {
    let server = Server::start();
    let own = &server.host;
    let local = own.replace("127.0.0.1", "localhost");
    let count = |headers: String| format!("POST /count?n=4 HTTP/1.1\r\n{headers}\r\n\r\n");
    for (request, status) in [
        (count("Host: example.test".into()), 403),
        (count("Host: 127.0.0.1".into()), 403),
        (count(format!("Host: {}", local.replace(':', ".example.test:"))), 403),
        (count("Accept: */*".into()), 403),
        (count(format!("Host: {own}\r\nHost: example.test")), 403),
        (count(format!("Host: {own}\r\nOrigin: http://example.test")), 403),
        (count(format!("Host: {own}\r\nOrigin: http://127.0.0.1")), 403),
        (count(format!("Host: {own}\r\nOrigin: null")), 403),
        (format!("GET http://example.test/ HTTP/1.1\r\nHost: {own}\r\n\r\n"), 403),
        ("\0\u{ff} nonsense\r\n\r\n".into(), 400),
        (count(format!("Host: {own}\r\nContent-Length: many")), 400),
        (count(format!("Host: {own}\r\nContent-Length: 99999999999")), 413),
        (count(format!("Host: {own}\r\nTransfer-Encoding: chunked")), 413),
        (count(format!("Host: {own}\r\nCookie: {}", "x".repeat(66_000))), 431),
        (count(format!("Host: {own}\r\nOrigin: http://{own}\r\nContent-Length: 0")), 200),
        (count(format!("Host: {local}\r\nOrigin: http://{local}")), 200),
    ] {
        assert_eq!(server.send(&request).0, status, "{request:.200}");
    }
}

#[test]
fn a_ninth_job_is_refused_and_a_closed_connection_stops_its_job() {
    let server = Server::start();
    let fill = || [LONG_RACE; 8].map(|race| server.begin_soon(race));
    let races = fill();
    let (status, why) = server.ask("POST /count?n=4");
    assert!(status == 503 && why.contains("8 jobs"), "{why}");
    assert_eq!(server.ask("GET /").0, 200);
    drop(races);
    fill();
}

#[test]
fn connections_are_limited() {
    let server = Server::start();
    let silent: Vec<_> = (0..64).map(|_| TcpStream::connect(&server.host).unwrap()).collect();
    let (status, why) = server.ask("GET /");
    assert!(status == 503 && why.contains("64 connections"), "{why}");
    drop(silent);
    server.begin_soon("GET /");
}

#[test]
fn a_port_that_cannot_be_had_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let line = format!("serve --port {}", taken.local_addr().unwrap().port());
    assert_eq!(nqueens(&line).run().exits(2).says("it is in use").says("--port 0").stdout, "");
    nqueens("serve --port 65536").run().exits(2).says("from 1 to 65535");
}

#[cfg(unix)]
#[test]
fn an_interrupt_ends_it_during_a_race() {
    let mut server = Server::start();
    let _race = server.begin_soon(LONG_RACE);
    let mut kill = std::process::Command::new("sh");
    kill.args(["-c", &format!("kill -INT {}", server.process.id())]).run().exits(0);
    assert_eq!(server.process.wait().unwrap().code(), Some(130));
}

#[test]
fn abandoned_counts_of_the_largest_board_free_their_places() {
    let server = Server::start();
    // A count sends nothing until it ends, so only the refusal of a ninth job shows that all eight are running.
    let counts = [(); 8].map(|()| {
        let mut stream = TcpStream::connect(&server.host).unwrap();
        write!(stream, "POST /count?n=32 HTTP/1.0\r\nHost: {}\r\n\r\n", server.host).unwrap();
        stream
    });
    assert!((0..1000).any(|_| server.ask("POST /count?n=4").0 == 503), "the counts never filled the server");
    drop(counts);
    // Each refusal takes half a second, so these tries end long before the counts would reach their own limit.
    let races: Vec<_> =
        (0..16).map(|_| server.begin(LONG_RACE)).filter(|(status, _)| *status == 200).take(8).collect();
    assert_eq!(races.len(), 8, "the server stays busy");
}
