import "@earendil-works/pi-coding-agent";
