//! The tutorial works as it is written.

use super::rig::Shop;

const TUTORIAL: &str = include_str!("../../../docs/tutorial.md");
const OPEN_A_WINDOW: [&str; 2] = ["twincam race", "twincam edit"];

#[test]
fn its_steps_make_a_pack_that_installs_in_an_empty_folder() {
    let shop = Shop::new();
    let mut printed = String::new();
    for block in TUTORIAL.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("ron", text) => shop.write(text.lines().next().unwrap().trim_start_matches("// "), text),
            ("sh", script) => {
                let lines =
                    script.lines().filter(|line| !OPEN_A_WINDOW.iter().any(|command| line.starts_with(command)));
                printed += &shop.run(&lines.collect::<Vec<_>>().join("\n"));
            }
            (other, _) => panic!("{other}"),
        }
    }
    assert!(!printed.contains("warning"), "{printed}");
    let installed =
        shop.run("rm -r orchard; twincam check orchard-pack/wasp orchard-pack/orchard orchard-pack/cider-cup");
    assert!(!installed.contains("warning"), "{installed}");
}
